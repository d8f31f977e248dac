var cineGo = WebClient.create("http://cinego.test");

Flux<Rating> ratings() {
  return cineGo.get().uri("/ratings")
      .retrieve().bodyToFlux(Rating.class);
}

List<String> titles = new ArrayList<>();
ratings().subscribe(rating -> titles.add(rating.movie()));

System.out.println("Found " + titles.size() + " films");
