// Fails with: doubles the load
const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/votes/{movie}", (request) => {
  const rating = cinego
    .get()
    .uri("/ratings/{movie}", request.pathVariable("movie"))
    .retrieve()
    .bodyToMono(Rating);

  return Mono.firstWithValue(rating, rating).map(
    (found) => `${found.votes} votes`,
  );
});
