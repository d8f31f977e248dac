const cineGo = WebClient.create("http://cinego.test");

function ratings() {
  return cineGo.get().uri("/ratings").retrieve().bodyToFlux(Rating);
}

const shared = ratings().share();

await shared.blockLast();
await shared.blockLast();
await shared.blockLast();
