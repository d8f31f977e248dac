const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

app.get("/watchlist/{films}", (request) => {
  const films = request.pathVariable("films").split(",");
  return Flux.fromIterable(films)
    .flatMapSequential((film) => ratingOf(film))
    .map((rating) => rating.movie)
    .collectList();
});
