@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @GetMapping("/cinema/ticket/{id}")
  Mono<String> ticket(@PathVariable int id) {
    return cinego.get()
        .uri("/bookings/{id}", id)
        .retrieve()
        .bodyToMono(Booking.class)
        .onErrorMap(WebClientResponseException.NotFound.class, cause ->
            new ResponseStatusException(HttpStatus.NOT_FOUND, null, cause))
        .onErrorMap(error -> !(error instanceof ResponseStatusException), cause ->
            new ResponseStatusException(HttpStatus.BAD_GATEWAY, null, cause))
        .map(booking -> booking.seats() + " seats for " + booking.user());
  }
}
