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
  const from = (page: number): Flux<Film> =>
    pageOf(word, page).flatMapMany((films) =>
      films.length === 0
        ? Flux.empty()
        : Flux.fromIterable(films).concatWith(from(page + 1)),
    );
  return from(0);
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
