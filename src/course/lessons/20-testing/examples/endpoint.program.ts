app.get("/beds/{ward}", (request) =>
  Mono.just(new Beds(request.pathVariable("ward"), 2)),
);

const client = WebTestClient.bindToServer().build();

await test("answers with JSON", async () => {
  const response = await client.get().uri("/beds/icu").exchange();
  response
    .expectStatus()
    .isOk()
    .expectBody()
    .jsonPath("$.free")
    .isEqualTo(2);
});
