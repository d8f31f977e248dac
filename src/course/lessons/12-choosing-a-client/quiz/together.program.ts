const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

Mono.zip(
  ratingOf("monsoon-express"),
  ratingOf("silent-orbit"),
).subscribe();
