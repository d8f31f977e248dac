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

  String sell(String movie, String title) {
    Booking booking = book(movie, "asha", 1).block();
    return "Ticket " + booking.id() + " for " + title;
  }

  @PostMapping("/ticket/{movie}")
  String ticket(@PathVariable String movie) {
    Rating rating = ratingOf(movie).block();
    if (rating.stars() < 4) {
      return "We cannot recommend " + rating.movie();
    }
    return sell(movie, rating.movie());
  }
}
