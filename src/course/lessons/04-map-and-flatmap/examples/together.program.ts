const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

Flux.just("silent-orbit", "monsoon-express")
  .flatMap((movie) => ratingOf(movie))
  .subscribe((rating) => console.log(rating.movie));
