var place = new AtomicInteger();
Flux<String> queue = Flux.just("Asha", "Ravi")
    .map(name -> place.incrementAndGet() + ". " + name);

queue.subscribe(System.out::println);
queue.subscribe(System.out::println);
