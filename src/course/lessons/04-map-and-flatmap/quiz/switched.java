var cineGo = WebClient.create("http://cinego.test");

Mono<Rating> ratingOf(String movie) {
  return cineGo.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

Flux.just("silent-orbit", "monsoon-express")
    .delayElements(Duration.ofMillis(50))
    .switchMap(movie -> ratingOf(movie))
    .subscribe();
