const ratings = WebClient.create("http://cinego.test/ratings");

app.get("/cinema/safe-rating/{movie}", (request) =>
  ratings
    .get()
    .uri("/{movie}", request.pathVariable("movie"))
    .retrieve()
    .onStatus(
      (status) => status.is4xxClientError(),
      () => Mono.error(new IllegalArgumentException("No such film")),
    )
    .bodyToMono(Rating)
    .timeout(Duration.ofSeconds(1))
    .map((r) => `${r.movie} has ${r.stars.toFixed(1)} stars`)
    .onErrorReturn("Rating not available right now"),
);
