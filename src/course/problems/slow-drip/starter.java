@RestController
class FleetController {
  private final WebClient tiffinbox;

  FleetController(WebClient.Builder builder) {
    var http = HttpClient.create().responseTimeout(Duration.ofMillis(500));
    tiffinbox = builder.baseUrl("http://tiffinbox.test")
        .clientConnector(new ReactorClientHttpConnector(http))
        .build();
  }

  @GetMapping("/fleet/red")
  Mono<String> red(@RequestParam int among) {
    return tiffinbox.get()
        .uri("/cars")
        .retrieve()
        .bodyToFlux(Car.class)
        .take(among)
        .filter(car -> car.color().equals("red"))
        .count()
        .map(count -> count + " red cars")
        .onErrorMap(
            error -> error.getCause() instanceof ReadTimeoutException,
            error -> tooSlow());
  }

  private ResponseStatusException tooSlow() {
    return new ResponseStatusException(HttpStatus.GATEWAY_TIMEOUT);
  }
}
