var ratings = WebClient.create("http://cinego.test/ratings");

Mono<Rating> ratingOf(String movie) {
  return ratings.get().uri("/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

ratingOf("silent-orbit").flatMap(first -> ratingOf("ghost")).onErrorComplete().subscribe();
