var cineGo = WebClient.create("http://cinego.test");

Mono<Rating> ratingOf(String movie) {
  return cineGo.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

Mono<Rating> rating = ratingOf("monsoon-express");
Mono<String> title = rating.map(Rating::movie);
Mono<Integer> votes = rating.map(Rating::votes);

Mono.zip(title, votes).subscribe();
