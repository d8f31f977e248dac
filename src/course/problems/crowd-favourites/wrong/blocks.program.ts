// Fails with: No thread waits
const cineGo = WebClient.create("http://cinego.test");

function ratings() {
  return cineGo.get().uri("/ratings").retrieve().bodyToFlux(Rating);
}

app.get("/favourites/{least}", async (request) => {
  const least = request.pathVariable("least", Number);
  return await ratings()
    .filter((rating) => rating.votes >= least)
    .map((rating) => rating.movie)
    .collectList()
    .block();
});
