const ratings = WebClient.create("http://cinego.test/ratings");

app.get("/cinema/votes/{movie}", (request) =>
  ratings
    .get()
    .uri("/{movie}", request.pathVariable("movie"))
    .retrieve()
    .onStatus(
      (status) => status.value() === 404,
      () =>
        Mono.error(new ResponseStatusException(HttpStatus.NOT_FOUND)),
    )
    .bodyToMono(Rating)
    .timeout(Duration.ofSeconds(1))
    .map((rating) => `${rating.votes} votes`),
);
