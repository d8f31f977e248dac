var notes = Map.of("Meera", "No penicillin");

Mono.defer(() -> Mono.just(notes.get("Joseph")))
    .defaultIfEmpty("No notes")
    .subscribe(
        System.out::println,
        error -> System.out.println(error.getClass().getSimpleName()));
