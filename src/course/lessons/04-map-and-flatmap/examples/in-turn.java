var cineGo = WebClient.create("http://cinego.test");

Mono<Rating> ratingOf(String movie) {
  return cineGo.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

Flux.just("silent-orbit", "monsoon-express")
    .concatMap(movie -> ratingOf(movie))
    .subscribe(rating -> System.out.println(rating.movie()));
