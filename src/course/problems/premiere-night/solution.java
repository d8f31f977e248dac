@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @PostMapping("/cinema/checkout/{movie}")
  Mono<String> checkout(
      @PathVariable String movie,
      @RequestParam int seats,
      @RequestHeader("X-User") String user,
      @RequestHeader("X-Order-Id") String orderId) {
    Mono<Booking> booking = cinego.post()
        .uri("/bookings")
        .header("Idempotency-Key", orderId)
        .bodyValue(new BookingRequest(movie, user, seats))
        .retrieve()
        .bodyToMono(Booking.class);
    Mono<String> votes = cinego.get().uri("/ratings/{movie}", movie)
        .retrieve().bodyToMono(Rating.class)
        .map(rating -> String.valueOf(rating.votes()));
    Mono<String> next = cinego.get().uri("/ratings")
        .retrieve().bodyToMono(Rating[].class)
        .map(ratings -> ratings[0].movie());

    return Mono.zip(essential(booking), extra(votes), extra(next))
        .map(all -> "Booking " + all.getT1().id()
            + ". Votes: " + all.getT2() + ". See next: " + all.getT3());
  }

  private Mono<String> extra(Mono<String> call) {
    return call.timeout(Duration.ofMillis(300))
        .onErrorReturn("?")
        .defaultIfEmpty("?");
  }

  private Mono<Booking> essential(Mono<Booking> call) {
    return call.single()
        .timeout(Duration.ofMillis(500))
        .retryWhen(Retry.backoff(2, Duration.ofMillis(100)).filter(this::canPass))
        .timeout(Duration.ofMillis(1500))
        .onErrorMap(error -> new ResponseStatusException(statusFor(error), null, error));
  }

  private boolean canPass(Throwable error) {
    if (error instanceof WebClientResponseException reply) {
      return !reply.getStatusCode().is4xxClientError();
    }
    return error instanceof WebClientRequestException
        || error instanceof TimeoutException;
  }

  private HttpStatus statusFor(Throwable error) {
    return error instanceof WebClientResponseException.Conflict
        ? HttpStatus.CONFLICT
        : HttpStatus.SERVICE_UNAVAILABLE;
  }
}
