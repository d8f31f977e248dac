const cineGo = RestClient.create("http://cinego.test");

async function ratingOf(movie: string) {
  return await cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .body(Rating);
}

await Mono.zip(
  Mono.just(await ratingOf("monsoon-express")),
  Mono.just(await ratingOf("silent-orbit")),
).block();
