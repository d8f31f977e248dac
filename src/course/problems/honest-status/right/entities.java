@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @GetMapping("/cinema/ticket/{id}")
  Mono<ResponseEntity<String>> ticket(@PathVariable int id) {
    return cinego.get()
        .uri("/bookings/{id}", id)
        .retrieve()
        .bodyToMono(Booking.class)
        .map(booking -> ResponseEntity.ok(booking.seats() + " seats for " + booking.user()))
        .onErrorReturn(WebClientResponseException.NotFound.class, ResponseEntity.notFound().build())
        .onErrorReturn(ResponseEntity.status(502).build());
  }
}
