const ratings = WebClient.create("http://cinego.test/ratings");

app.get("/cinema/rating/{movie}", (request) => {
  const rating = ratings
    .get()
    .uri("/{movie}", request.pathVariable("movie"))
    .retrieve()
    .bodyToMono(Rating);

  rating.timeout(Duration.ofSeconds(1));
  return rating;
});
