const cineGo = WebClient.create("http://cinego.test");

function ratings() {
  return cineGo.get().uri("/ratings").retrieve().bodyToFlux(Rating);
}

app.get("/favourites/{least}", (request) => {
  const least = request.pathVariable("least", Number);
  // Keep the films with at least `least` votes, and list their titles.
  return Mono.just([`Soon: ${least}`]);
});
