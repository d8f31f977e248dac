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

const client = WebTestClient.bindToServer()
  .responseTimeout(Duration.ofMillis(500))
  .build();

await test("shows a film", async () => {
  const response = await client
    .get()
    .uri("/films/silent-orbit")
    .exchange();
  response
    .expectStatus()
    .isOk()
    .expectBody()
    .jsonPath("$.movie")
    .isEqualTo("The Silent Orbit")
    .jsonPath("$.stars")
    .isEqualTo(3.9);
});

await test("an unknown film is not found", async () => {
  const response = await client.get().uri("/films/ghost").exchange();
  response.expectStatus().isNotFound();
});
