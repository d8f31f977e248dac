const ratings = WebClient.create("http://cinego.test/ratings");

app.get("/cinema/rating/{movie}", (request) =>
  ratings
    .get()
    .uri("/{movie}", request.pathVariable("movie"))
    .retrieve()
    .bodyToMono(Rating),
);
