@RestController
class BoxOfficeController {
  private final WebClient cineGo;

  BoxOfficeController(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  Mono<Booking> book(String movie, String user, int seats) {
    return cineGo.post().uri("/bookings")
        .bodyValue(new BookingRequest(movie, user, seats))
        .retrieve().bodyToMono(Booking.class);
  }

  @GetMapping("/prices")
  String prices() {
    return "200 a seat";
  }

  @PostMapping("/book/{movie}")
  Mono<String> bookSeat(@PathVariable String movie) {
    return book(movie, "asha", 1).map(made -> "Booked " + made.movie());
  }
}

@Component
class MembersFilter implements WebFilter {
  private final WebClient cineGo;

  MembersFilter(WebClient.Builder builder) {
    cineGo = builder.baseUrl("http://cinego.test").build();
  }

  @Override
  public Mono<Void> filter(
      ServerWebExchange exchange, WebFilterChain chain) {
    return chain.filter(exchange);
  }
}
