var ratings = WebClient.create("http://cinego.test/ratings");

Mono<String> starsOf(String film) {
  return ratings.get()
      .uri("/{film}", film)
      .retrieve()
      .bodyToMono(Rating.class)
      .map(r -> r.movie() + ": " + r.stars() + " stars")
      .timeout(Duration.ofMillis(500))
      .onErrorReturn(film + ": no answer in time");
}

Flux.just("silent-orbit", "slow-film", "monsoon-express")
    .flatMap(film -> starsOf(film))
    .subscribe(System.out::println);
