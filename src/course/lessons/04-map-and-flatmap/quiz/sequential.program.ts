const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

Flux.just("silent-orbit", "monsoon-express")
  .flatMapSequential((movie) => ratingOf(movie))
  .subscribe();
