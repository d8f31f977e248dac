const builder = WebClient.builder().codecs((codecs) =>
  codecs.defaultCodecs().maxInMemorySize(2 * 1024 * 1024),
);

const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/since/{year}", (request) => {
  const year = request.pathVariable("year", Number);
  return cinego
    .get()
    .uri("/catalogue")
    .retrieve()
    .bodyToMono(listOf(Film))
    .map((films) => films.filter((film) => film.year >= year).length)
    .map((count) => `${count} films`);
});
