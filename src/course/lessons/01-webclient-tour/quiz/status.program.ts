const ratings = WebClient.create("http://cinego.test/ratings");

app.get("/cinema/votes/{movie}", (request) =>
  ratings
    .get()
    .uri("/{movie}", request.pathVariable("movie"))
    .retrieve()
    .onStatus(
      (status) => status.is4xxClientError(),
      () => Mono.error(new IllegalArgumentException("No such film")),
    )
    .bodyToMono(Rating)
    .map((rating) => rating.votes),
);
