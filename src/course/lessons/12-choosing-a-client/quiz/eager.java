var cineGo = RestClient.create("http://cinego.test");

Rating ratingOf(String movie) {
  return cineGo.get().uri("/ratings/{movie}", movie)
      .retrieve().body(Rating.class);
}

Mono.zip(
    Mono.just(ratingOf("monsoon-express")),
    Mono.just(ratingOf("silent-orbit"))).block();
