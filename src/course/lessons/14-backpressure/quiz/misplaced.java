Flux.interval(Duration.ofMillis(100))
    .concatMap(tick ->
        Mono.just(tick).delayElement(Duration.ofMillis(250)))
    .onBackpressureDrop()
    .take(2)
    .subscribe(
        System.out::println,
        error -> System.out.println("error"));
