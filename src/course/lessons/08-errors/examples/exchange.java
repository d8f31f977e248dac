var citycare = WebClient.create("http://citycare.test");

Mono<String> cover(int id) {
  return citycare.get()
      .uri("/patients/{id}/insurance", id)
      .exchangeToMono(response -> switch (response.statusCode().value()) {
        case 200 -> response.bodyToMono(Insurance.class).map(Insurance::provider);
        case 204 -> Mono.just("Pays in person");
        default -> response.createError();
      });
}

Flux.just(1, 2, 9)
    .concatMap(id -> cover(id))
    .subscribe(
        text -> System.out.println(text),
        error -> System.out.println(error.getMessage()));
