const cineGo = RestClient.create("http://cinego.test");

app.post("/review/{movie}", async (request) => {
  const movie = request.pathVariable("movie");
  const user = request.requestParam("user");
  const stars = request.requestParam("stars", Number);
  cineGo
    .post()
    .uri("/ratings/{movie}/reviews", movie)
    .body({ user, stars })
    .retrieve()
    .onStatus(
      (status) => status.isError(),
      (sent, response) =>
        console.log(`Failed: ${response.getStatusCode()}`),
    );
  return `Thank you, ${user}`;
});
