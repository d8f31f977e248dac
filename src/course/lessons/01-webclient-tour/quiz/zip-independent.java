var ratings = WebClient.create("http://cinego.test/ratings");

Mono<Rating> ratingOf(String movie) {
  return ratings.get().uri("/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

ratingOf("silent-orbit").subscribe();
ratingOf("ghost").onErrorComplete().subscribe();
