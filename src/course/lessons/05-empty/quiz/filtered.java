Mono.just(0)
    .filter(free -> free > 0)
    .map(free -> "room")
    .onErrorReturn("error")
    .defaultIfEmpty("full")
    .subscribe(System.out::println);
