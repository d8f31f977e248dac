const cinego = WebClient.create("http://cinego.test");

const line = (film: string) =>
  cinego
    .get()
    .uri("/ratings/{film}", film)
    .retrieve()
    .onRawStatus(
      (status) => status === 401 || status === 403,
      () =>
        Mono.just(new ResponseStatusException(HttpStatus.BAD_GATEWAY)),
    )
    .bodyToMono(Rating)
    .map((rating) => `${film}: ${rating.votes}`)
    .onErrorComplete(WebClientResponseException.NotFound)
    .onErrorReturn(
      (error) => !(error instanceof ResponseStatusException),
      `${film}: ?`,
    );

app.get("/cinema/watchlist", (request) =>
  Flux.fromIterable(request.requestParam("films").split(","))
    .flatMapSequential((film) => line(film))
    .reduce((list, next) => `${list}, ${next}`)
    .defaultIfEmpty("Nothing to watch"),
);
