const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

const both = Mono.zip(
  ratingOf("monsoon-express"),
  ratingOf("silent-orbit"),
);

const pair = await both.block();
console.log(`${pair.getT1().stars} and ${pair.getT2().stars}`);
