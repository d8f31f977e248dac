@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @GetMapping("/cinema/ticket/{id}")
  Mono<Booking> ticket(@PathVariable int id) {
    return cinego.get()
        .uri("/bookings/{id}", id)
        .retrieve()
        .bodyToMono(Booking.class);
  }
}
