const cinego = WebClient.create("http://cinego.test");

Flux.just("silent-orbit", "monsoon-express", "monsoon-express")
  .flatMap((movie) =>
    cinego
      .get()
      .uri("/ratings/{movie}", movie)
      .retrieve()
      .bodyToMono(Rating),
  )
  .subscribe();
