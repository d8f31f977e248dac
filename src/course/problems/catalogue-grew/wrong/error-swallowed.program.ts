// Fails with: half of the catalogue

const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/since/{year}", (request) => {
  const year = request.pathVariable("year", Number);
  return cinego
    .get()
    .uri("/catalogue")
    .retrieve()
    .bodyToFlux(Film)
    .onErrorComplete()
    .filter((film) => film.year >= year)
    .count()
    .map((count) => `${count} films`);
});
