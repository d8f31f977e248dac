var cineGo = WebClient.create("http://cinego.test");

Flux<Rating> ratings() {
  return cineGo.get().uri("/ratings")
      .retrieve().bodyToFlux(Rating.class);
}

boolean onlyTheBest = true;

Flux<Rating> films = ratings();
if (onlyTheBest) {
  films.filter(rating -> rating.stars() >= 4);
}
films.subscribe(rating -> System.out.println(rating.movie()));
