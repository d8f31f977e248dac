// Fails with: breaks off
const cinego = WebClient.create("http://cinego.test");

app.post("/cinema/checkout/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  const seats = request.requestParam("seats", Number);
  const user = request.requestHeader("X-User");
  const orderId = request.requestHeader("X-Order-Id");

  const booking = cinego
    .post()
    .uri("/bookings")
    .header("Idempotency-Key", orderId)
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
  const votes = cinego
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => `${rating.votes}`);
  const next = cinego
    .get()
    .uri("/ratings")
    .retrieve()
    .bodyToMono(listOf(Rating))
    .map((ratings) => ratings[0].movie);

  return Mono.zip(essential(booking), extra(votes), extra(next)).map(
    (all) =>
      `Booking ${all.getT1().id}. Votes: ${all.getT2()}. ` +
      `See next: ${all.getT3()}`,
  );
});

function extra(call: Mono<string>): Mono<string> {
  return call
    .timeout(Duration.ofMillis(300))
    .onErrorReturn("?")
    .defaultIfEmpty("?");
}

function essential(call: Mono<Booking>): Mono<Booking> {
  return call
    .single()
    .timeout(Duration.ofMillis(500))
    .retryWhen(Retry.backoff(2, Duration.ofMillis(100)).filter(canPass))
    .timeout(Duration.ofMillis(1500))
    .onErrorMap(
      (error) =>
        new ResponseStatusException(statusFor(error), null, error),
    );
}

function canPass(error: Throwable): boolean {
  if (error instanceof WebClientResponseException) {
    return error.getStatusCode().is5xxServerError();
  }
  return (
    error instanceof WebClientRequestException ||
    error instanceof TimeoutException
  );
}

function statusFor(error: Throwable): HttpStatus {
  return error instanceof WebClientResponseException.Conflict
    ? HttpStatus.CONFLICT
    : HttpStatus.SERVICE_UNAVAILABLE;
}
