// Fails with: [368,782,1196,1610]
const cineGo = WebClient.create("http://cinego.test");

function pageOf(word: string, page: number) {
  return cineGo
    .get()
    .uri("/search?q={word}&page={page}&size=50", word, page)
    .retrieve()
    .bodyToFlux(Film)
    .collectList();
}

function search(word: string) {
  return Flux.range(0, 2)
    .concatMap((page) => pageOf(word, page))
    .flatMapIterable((films) => films);
}

app.get("/festival/{word}/{year}/{count}", (request) => {
  const word = request.pathVariable("word");
  const year = request.pathVariable("year", Number);
  const count = request.pathVariable("count", Number);
  return search(word)
    .filter((film) => film.year === year)
    .take(count)
    .map((film) => film.id)
    .collectList();
});
