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

  Mono<String> sell(String movie, String title) {
    return book(movie, "asha", 1)
        .map(booking -> "Ticket " + booking.id() + " for " + title);
  }

  @PostMapping("/ticket/{movie}")
  Mono<String> ticket(@PathVariable String movie) {
    return ratingOf(movie).flatMap(rating -> rating.stars() < 4
        ? Mono.just("We cannot recommend " + rating.movie())
        : sell(movie, rating.movie()));
  }
}
