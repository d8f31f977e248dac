var ratings = WebClient.create("http://cinego.test/ratings");

Mono<Rating> ratingOf(String movie) {
  return ratings.get().uri("/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

// silent-orbit takes 200 ms, and monsoon-express 120 ms.
ratingOf("silent-orbit").subscribe(r -> System.out.println("orbit"));
ratingOf("monsoon-express").subscribe(r -> System.out.println("monsoon"));
System.out.println("done");
