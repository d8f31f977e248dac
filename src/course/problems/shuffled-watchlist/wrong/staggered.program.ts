// Fails with: An answer within 200 ms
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
    .delayElements(Duration.ofMillis(100))
    .flatMap((film) => ratingOf(film))
    .map((rating) => rating.movie)
    .collectList();
});
