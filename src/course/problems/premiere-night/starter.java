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
        .bodyValue(new BookingRequest(movie, user, seats))
        .retrieve()
        .bodyToMono(Booking.class);
    Mono<String> votes = cinego.get().uri("/ratings/{movie}", movie)
        .retrieve().bodyToMono(Rating.class)
        .map(rating -> String.valueOf(rating.votes()));
    Mono<String> next = cinego.get().uri("/ratings")
        .retrieve().bodyToMono(Rating[].class)
        .map(ratings -> ratings[0].movie());

    return booking.map(made -> "Booking " + made.id() + ".");
  }
}
