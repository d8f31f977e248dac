@RestController
class CinemaController {
  private final WebClient background;
  private final WebClient tickets;

  CinemaController(WebClient.Builder builder) {
    background = clientWith(builder, "background", 3);
    tickets = clientWith(builder, "tickets", 1);
  }

  private static WebClient clientWith(
      WebClient.Builder builder, String name, int connections) {
    var pool = ConnectionProvider.builder(name)
        .maxConnections(connections)
        .build();
    return builder.clone()
        .baseUrl("http://cinego.test")
        .clientConnector(new ReactorClientHttpConnector(HttpClient.create(pool)))
        .build();
  }

  @PostMapping("/cinema/refresh")
  String refresh() {
    Flux.range(0, 9)
        .flatMap(page -> background.get()
            .uri("/search?size=1&page={page}", page)
            .retrieve()
            .toBodilessEntity(), 3)
        .subscribe();
    return "Started";
  }

  @GetMapping("/cinema/ticket/{id}")
  Mono<String> ticket(@PathVariable int id) {
    return tickets.get()
        .uri("/bookings/{id}", id)
        .retrieve()
        .bodyToMono(Booking.class)
        .map(booking -> booking.seats() + " seats for " + booking.user());
  }
}
