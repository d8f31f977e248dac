@RestController
class TicketController {
  private final WebClient cineGo;

  TicketController(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  Mono<Rating> ratingOf(String movie) {
    return cineGo.get().uri("/ratings/{movie}", movie)
        .retrieve().bodyToMono(Rating.class);
  }

  Mono<Booking> book(String movie, String user, int seats) {
    return cineGo.post().uri("/bookings")
        .bodyValue(new BookingRequest(movie, user, seats))
        .retrieve().bodyToMono(Booking.class);
  }

  @PostMapping("/ticket/{movie}")
  Mono<String> ticket(@PathVariable String movie) {
    Mono<Rating> rating = ratingOf(movie).cache();
    return rating.filter(found -> found.stars() >= 4)
        .zipWhen(found -> book(movie, "asha", 1))
        .map(pair -> "Ticket " + pair.getT2().id() + " for " + pair.getT1().movie())
        .switchIfEmpty(rating.map(found -> "We cannot recommend " + found.movie()));
  }
}
