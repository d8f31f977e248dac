var citycare = WebClient.create("http://citycare.test");

Mono<String> nameOf(int id) {
  return citycare.get().uri("/patients/{id}", id)
      .retrieve().bodyToMono(Patient.class).map(Patient::name);
}

Flux.just(1, 9, 3)
    .concatMap(id -> nameOf(id))
    .onErrorReturn("Unknown")
    .subscribe(name -> System.out.println(name));
