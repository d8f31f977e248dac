@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @PostMapping("/cinema/tickets/{movie}")
  Mono<ResponseEntity<Void>> book(
      @PathVariable String movie,
      @RequestParam int seats,
      @RequestHeader("X-User") String user,
      @RequestHeader("X-Request-Id") String requestId) {
    return cinego.post()
        .uri("/bookings")
        .header("X-Client", "box-office")
        .header("X-Request-Id", requestId)
        .bodyValue(new BookingRequest(movie, user, seats))
        .retrieve()
        .bodyToMono(Booking.class)
        .map(booking -> URI.create("/cinema/tickets/" + booking.id()))
        .map(ticket -> ResponseEntity.created(ticket).build());
  }
}
