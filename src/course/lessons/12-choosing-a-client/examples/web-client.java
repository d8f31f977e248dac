var cineGo = WebClient.create("http://cinego.test");

Mono<Rating> ratingOf(String movie) {
  return cineGo.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

var both = Mono.zip(
    ratingOf("monsoon-express"), ratingOf("silent-orbit"));

var pair = both.block();
System.out.println(pair.getT1().stars() + " and " + pair.getT2().stars());
