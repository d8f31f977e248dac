var ratings = WebClient.create("http://cinego.test/ratings");

Mono<Rating> ratingOf(String movie) {
  return ratings.get().uri("/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

// slow-film takes 3 seconds.
ratingOf("slow-film")
    .map(Rating::movie)
    .onErrorReturn("fallback")
    .timeout(Duration.ofSeconds(1))
    .subscribe(
        text -> System.out.println(text),
        error -> System.out.println("error"));
