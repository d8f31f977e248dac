// Fails with: An error must not win
const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/votes/{movie}", (request) => {
  const rating = cinego
    .get()
    .uri("/ratings/{movie}", request.pathVariable("movie"))
    .retrieve()
    .bodyToMono(Rating);

  const spare = rating.delaySubscription(Duration.ofMillis(300));
  return Mono.firstWithSignal(rating, spare).map(
    (found) => `${found.votes} votes`,
  );
});
