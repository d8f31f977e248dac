Mono<String> greeting = Mono.deferContextual(
    context -> Mono.just("Hello, " + context.get("user")));

Mono.just("start")
    .contextWrite(Context.of("user", "Meera"))
    .then(greeting)
    .subscribe(System.out::println,
        error -> System.out.println(error.getMessage()));
