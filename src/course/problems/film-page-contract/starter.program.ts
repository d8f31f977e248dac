// The code under test. Leave it as it is.
const cinego = WebClient.create("http://cinego.test/ratings");

app.get("/films/{movie}", (request) =>
  cinego
    .get()
    .uri("/{movie}", request.pathVariable("movie"))
    .retrieve()
    .bodyToMono(Rating)
    .onErrorMap(
      WebClientResponseException.NotFound,
      () => new ResponseStatusException(HttpStatus.NOT_FOUND),
    ),
);

const client = WebTestClient.bindToServer().build();

await test("shows a film", async () => {
  const response = await client
    .get()
    .uri("/films/silent-orbit")
    .exchange();
  response.expectStatus().isOk();
});
