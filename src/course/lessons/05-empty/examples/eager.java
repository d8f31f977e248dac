var cineGo = WebClient.create("http://cinego.test");

Mono<Rating> ratingOf(String movie) {
  return cineGo.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

Mono<String> fetchTitle(String movie) {
  System.out.println("Cache miss");
  return ratingOf(movie).map(Rating::movie);
}

Mono<String> cached = Mono.just("The Silent Orbit");
cached
    .switchIfEmpty(fetchTitle("silent-orbit"))
    .subscribe(System.out::println);
