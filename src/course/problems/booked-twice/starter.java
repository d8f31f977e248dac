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
    Mono<Booking> booking = book(movie, user, seats);

    Mono<Booking> logged = booking.doOnNext(made ->
        System.out.println("Sold booking " + made.id()));
    Mono<String> heading = booking.map(made -> "Booking " + made.id());
    Mono<String> details =
        booking.map(made -> made.seats() + " seats for " + made.user());

    // First log it, then put the two parts of the ticket together.
    return logged
        .then(heading)
        .flatMap(first -> details.map(rest -> first + ": " + rest));
  }
}
