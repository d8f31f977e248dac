var sold = new AtomicInteger();
Mono<Integer> first = Mono.just(sold.get());
Mono<Integer> second = Mono.defer(() -> Mono.just(sold.get()));

sold.set(5);
first.subscribe(System.out::println);
second.subscribe(System.out::println);
