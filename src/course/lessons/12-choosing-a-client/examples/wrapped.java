var cineGo = RestClient.create("http://cinego.test");

Mono<Rating> ratingOf(String movie) {
  return Mono.fromCallable(() -> cineGo.get()
      .uri("/ratings/{movie}", movie)
      .retrieve()
      .body(Rating.class));
}

Mono.zip(ratingOf("monsoon-express"), ratingOf("silent-orbit"))
    .block();
System.out.println("Both are here");
