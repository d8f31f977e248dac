const cineGo = RestClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return Mono.fromCallable(
    async () =>
      await cineGo
        .get()
        .uri("/ratings/{movie}", movie)
        .retrieve()
        .body(Rating),
  );
}

await Mono.zip(
  ratingOf("monsoon-express"),
  ratingOf("silent-orbit"),
).block();
console.log("Both are here");
