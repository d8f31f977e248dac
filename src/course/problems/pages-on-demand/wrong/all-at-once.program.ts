// Fails with: while another was under way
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
  return Flux.range(0, 100)
    .flatMapSequential((page) => pageOf(word, page))
    .takeWhile((films) => films.length > 0)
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
