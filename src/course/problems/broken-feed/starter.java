@RestController
class TiffinController {
  private final WebClient tiffinbox;

  TiffinController(WebClient.Builder builder) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @GetMapping(path = "/fleet/ids", produces = "application/x-ndjson")
  Flux<Integer> ids() {
    return tiffinbox.get()
        .uri("/cars")
        .retrieve()
        .bodyToFlux(Car.class)
        .map(Car::id)
        .retry();
  }
}
