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
    .index()
    .flatMap((entry) =>
      ratingOf(entry.getT2()).map((rating) => ({
        place: entry.getT1(),
        title: rating.movie,
      })),
    )
    .sort((a, b) => a.place - b.place)
    .map((entry) => entry.title)
    .collectList();
});
