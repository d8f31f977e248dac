@RestController
class TicketController {
  private final WebClient cineGo;

  TicketController(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  Mono<Booking> book(String movie, String user, int seats) {
    return cineGo.post().uri("/bookings")
        .bodyValue(new BookingRequest(movie, user, seats))
        .retrieve().bodyToMono(Booking.class);
  }

  @PostMapping("/tickets/{movie}/{user}/{seats}")
  Mono<String> ticket(@PathVariable String movie,
      @PathVariable String user, @PathVariable int seats) {
    return book(movie, user, seats)
        .doOnNext(made -> System.out.println("Sold booking " + made.id()))
        .map(made -> "Booking " + made.id() + ": "
            + made.seats() + " seats for " + made.user());
  }
}
