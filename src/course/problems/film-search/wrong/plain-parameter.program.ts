// Fails with: The service got `1 1 & more`
const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/search", (request) => {
  const words = request.requestParam("words");
  const genre = request.requestParam("genre", String, "");

  return cinego
    .get()
    .uri((uri) => {
      uri.path("/search").queryParam("q", words).queryParam("size", 2);
      if (genre) uri.queryParam("genre", "{genre}");
      return uri.build(genre);
    })
    .retrieve()
    .toEntityList(Film)
    .map((page) => {
      const total = page.getHeaders().getFirst("X-Total-Count");
      const titles = page.getBody()!.map((film) => film.title);
      if (titles.length === 0) return "0 found";
      return `${total} found: ${titles.join(", ")}`;
    });
});
