var cineGo = WebClient.create("http://cinego.test");

Flux<Rating> ratings() {
  return cineGo.get().uri("/ratings")
      .retrieve().bodyToFlux(Rating.class);
}

Mono<Integer> total = ratings()
    .map(Rating::votes)
    .filter(votes -> votes > 100)
    .reduce(0, (sum, votes) -> sum + votes);

total.subscribe(sum -> System.out.println(sum + " votes"));
