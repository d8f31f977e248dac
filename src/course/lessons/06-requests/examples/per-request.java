@RestController
class CinemaController {
  @GetMapping("/cinema/booking/{id}")
  Mono<Booking> booking(@PathVariable String id) {
    return WebClient.create("http://cinego.test")
        .get()
        .uri("/bookings/{id}", id)
        .retrieve()
        .bodyToMono(Booking.class);
  }
}
