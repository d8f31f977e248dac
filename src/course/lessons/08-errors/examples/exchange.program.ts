const citycare = WebClient.create("http://citycare.test");

const cover = (id: number) =>
  citycare
    .get()
    .uri("/patients/{id}/insurance", id)
    .exchangeToMono((response) => {
      switch (response.statusCode().value()) {
        case 200:
          return response
            .bodyToMono(Insurance)
            .map((insurance) => insurance.provider);
        case 204:
          return Mono.just("Pays in person");
        default:
          return response.createError<string>();
      }
    });

Flux.just(1, 2, 9)
  .concatMap((id) => cover(id))
  .subscribe(
    (text) => console.log(text),
    (error) => console.log(error.getMessage()),
  );
