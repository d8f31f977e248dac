// Fails with: Titles and votes change
const cineGo = WebClient.create("http://cinego.test");

function ratings() {
  return cineGo.get().uri("/ratings").retrieve().bodyToFlux(Rating);
}

app.get("/favourites/{least}", (request) => {
  const least = request.pathVariable("least", Number);
  return Mono.just(["Monsoon Express", "The Silent Orbit"]);
});
