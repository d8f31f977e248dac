var cineGo = WebClient.create("http://cinego.test");

Mono<Rating> ratingOf(String movie) {
  return cineGo.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

Mono.zip(ratingOf("monsoon-express"), ratingOf("silent-orbit"))
    .subscribe();
