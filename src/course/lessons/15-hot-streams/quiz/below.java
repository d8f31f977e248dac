Mono<String> menu = Mono.just("dal")
    .doOnNext(dish -> System.out.println("cook"))
    .cache()
    .doOnNext(dish -> System.out.println("serve"));

menu.subscribe();
menu.subscribe();
