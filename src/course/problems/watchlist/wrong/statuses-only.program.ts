// Fails with: no status
const cinego = WebClient.create("http://cinego.test");

const line = (film: string) =>
  cinego
    .get()
    .uri("/ratings/{film}", film)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => `${film}: ${rating.votes}`)
    .onErrorResume(WebClientResponseException, (error) =>
      instead(film, error),
    );

function instead(film: string, error: Throwable): Mono<string> {
  const status =
    error instanceof WebClientResponseException
      ? error.getStatusCode().value()
      : 0;
  if (status === 404) return Mono.empty();
  if (status === 401 || status === 403) {
    return Mono.error(
      new ResponseStatusException(HttpStatus.BAD_GATEWAY, null, error),
    );
  }
  return Mono.just(`${film}: ?`);
}

app.get("/cinema/watchlist", (request) =>
  Flux.fromIterable(request.requestParam("films").split(","))
    .flatMapSequential((film) => line(film))
    .reduce((list, next) => `${list}, ${next}`)
    .defaultIfEmpty("Nothing to watch"),
);
