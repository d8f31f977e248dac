var ratings = WebClient.create("http://cinego.test/ratings");

Mono<Rating> ratingOf(String movie) {
  return ratings.get().uri("/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

Rating first = ratingOf("monsoon-express").block();
Rating second = ratingOf("silent-orbit").block();
System.out.println(first.movie() + " and " + second.movie());
