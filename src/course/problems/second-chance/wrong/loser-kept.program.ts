// Fails with: still open
const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/votes/{movie}", (request) => {
  const rating = cinego
    .get()
    .uri("/ratings/{movie}", request.pathVariable("movie"))
    .retrieve()
    .bodyToMono(Rating);

  const spare = rating.delaySubscription(Duration.ofMillis(300));
  return Mono.firstWithValue(rating.cache(), spare).map(
    (found) => `${found.votes} votes`,
  );
});
