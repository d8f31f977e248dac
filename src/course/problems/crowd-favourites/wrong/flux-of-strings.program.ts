// Fails with: Monsoon ExpressThe Silent Orbit
const cineGo = WebClient.create("http://cinego.test");

function ratings() {
  return cineGo.get().uri("/ratings").retrieve().bodyToFlux(Rating);
}

app.get("/favourites/{least}", (request) => {
  const least = request.pathVariable("least", Number);
  return ratings()
    .filter((rating) => rating.votes >= least)
    .map((rating) => rating.movie);
});
