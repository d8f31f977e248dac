// Fails with: With no body, the booking is not confirmed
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
        .uri("/bookings").header("Idempotency-Key", orderId)
        .bodyValue(new BookingRequest(movie, user, seats))
        .retrieve()
        .bodyToMono(Booking.class);
    Mono<String> votes = cinego.get().uri("/ratings/{movie}", movie)
        .retrieve().bodyToMono(Rating.class)
        .map(rating -> String.valueOf(rating.votes()));
    Mono<String> next = cinego.get().uri("/ratings")
        .retrieve().bodyToMono(Rating[].class)
        .map(ratings -> ratings[0].movie());

    Mono<Booking> safe = booking.timeout(Duration.ofMillis(500))
            .retryWhen(Retry.backoff(2, Duration.ofMillis(100)).maxBackoff(Duration.ofMillis(300))
                .filter(e -> !(e instanceof WebClientResponseException r && r.getStatusCode().is4xxClientError())))
            .timeout(Duration.ofMillis(1500))
            
            .onErrorMap(e -> new ResponseStatusException(e instanceof WebClientResponseException.Conflict ? HttpStatus.CONFLICT : HttpStatus.SERVICE_UNAVAILABLE));
        UnaryOperator<Mono<String>> extra = m -> m.timeout(Duration.ofMillis(300)).onErrorReturn("?").defaultIfEmpty("?");
        return Mono.zip(safe, votes.transform(extra), next.transform(extra))
            .map(t -> "Booking %d. Votes: %s. See next: %s".formatted(t.getT1().id(), t.getT2(), t.getT3()));
  }
}
