const cineGo = RestClient.create("http://cinego.test");

app.post("/review/{movie}", async (request) => {
  const movie = request.pathVariable("movie");
  const user = request.requestParam("user");
  const stars = request.requestParam("stars", Number);
  await cineGo
    .post()
    .uri("/ratings/{movie}/reviews", movie)
    .body({ user, stars })
    .retrieve()
    .onStatus(
      (status) => status.value() === 404,
      () => {
        throw new ResponseStatusException(HttpStatus.NOT_FOUND);
      },
    )
    .toBodilessEntity();
  return `Thank you, ${user}`;
});
