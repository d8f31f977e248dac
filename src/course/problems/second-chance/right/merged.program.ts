const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/votes/{movie}", (request) => {
  const rating = cinego
    .get()
    .uri("/ratings/{movie}", request.pathVariable("movie"))
    .retrieve()
    .bodyToMono(Rating);

  const spare = Mono.delay(Duration.ofMillis(300)).then(rating);
  return Flux.merge(rating.onErrorComplete(), spare.onErrorComplete())
    .next()
    .single()
    .map((found) => `${found.votes} votes`);
});
