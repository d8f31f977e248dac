var cineGo = WebClient.create("http://cinego.test");

Mono<Rating> ratingOf(String movie) {
  return cineGo.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

ratingOf("monsoon-express").then(ratingOf("silent-orbit")).subscribe();
