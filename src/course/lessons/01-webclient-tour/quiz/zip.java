var ratings = WebClient.create("http://cinego.test/ratings");

Mono<Rating> ratingOf(String movie) {
  return ratings.get().uri("/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

// The 404 for ghost takes 40 ms. silent-orbit takes 200 ms.
Mono.zip(ratingOf("silent-orbit"), ratingOf("ghost"))
    .map(pair -> "both")
    .onErrorReturn("failed")
    .subscribe();
