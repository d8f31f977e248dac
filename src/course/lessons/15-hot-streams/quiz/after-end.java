var cineGo = WebClient.create("http://cinego.test");

Flux<Rating> ratings() {
  return cineGo.get().uri("/ratings")
      .retrieve().bodyToFlux(Rating.class);
}

Flux<Rating> shared = ratings().share();

shared.blockLast();
shared.blockLast();
shared.blockLast();
