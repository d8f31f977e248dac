const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/search", (request) => {
  const words = request.requestParam("words");
  const genre = request.requestParam("genre", String, "");

  return cinego
    .get()
    .uri(
      genre
        ? "/search?size=2&q={q}&genre={genre}"
        : "/search?size=2&q={q}",
      words,
      genre,
    )
    .retrieve()
    .toEntityList(Film)
    .map((page) => {
      const total = page.getHeaders().getFirst("X-Total-Count");
      const titles = page.getBody()!.map((film) => film.title);
      if (titles.length === 0) return "0 found";
      return `${total} found: ${titles.join(", ")}`;
    });
});
