@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = clientWith(builder, "cinego", 4);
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
        .flatMap(page -> cinego.get()
            .uri("/search?size=1&page={page}", page)
            .retrieve()
            .toBodilessEntity())
        .subscribe();
    return "Started";
  }

  @GetMapping("/cinema/ticket/{id}")
  Mono<String> ticket(@PathVariable int id) {
    return cinego.get()
        .uri("/bookings/{id}", id)
        .retrieve()
        .bodyToMono(Booking.class)
        .map(booking -> booking.seats() + " seats for " + booking.user());
  }
}
