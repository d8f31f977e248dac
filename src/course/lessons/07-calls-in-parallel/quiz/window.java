var cinego = WebClient.create("http://cinego.test");

Mono<Rating> rating(String movie) {
  return cinego.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

Flux.just("silent-orbit", "monsoon-express", "monsoon-express")
    .flatMap(movie -> rating(movie), 2)
    .subscribe();
