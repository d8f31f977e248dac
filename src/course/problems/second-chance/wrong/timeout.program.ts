// Fails with: stays in the race
const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/votes/{movie}", (request) => {
  const rating = cinego
    .get()
    .uri("/ratings/{movie}", request.pathVariable("movie"))
    .retrieve()
    .bodyToMono(Rating);

  return rating
    .timeout(Duration.ofMillis(300), rating)
    .map((found) => `${found.votes} votes`);
});
