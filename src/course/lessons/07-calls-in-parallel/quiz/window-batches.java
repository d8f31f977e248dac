var cinego = WebClient.create("http://cinego.test");

Mono<Rating> rating(String movie) {
  return cinego.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

Mono.zip(rating("silent-orbit"), rating("monsoon-express"))
    .then(rating("monsoon-express"))
    .subscribe();
