Flux.range(1, 1000)
    .onBackpressureBuffer(100, BufferOverflowStrategy.DROP_LATEST)
    .count()
    .subscribe(
        System.out::println,
        error -> System.out.println("error"));
