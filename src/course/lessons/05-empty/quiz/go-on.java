Mono.<String>empty()
    .flatMap(word -> Mono.just("flatMap " + word))
    .doOnNext(System.out::println)
    .thenReturn("saved")
    .subscribe(System.out::println);
