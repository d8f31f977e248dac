@RestController
class TiffinController {
  private final WebClient tiffinbox;

  TiffinController(WebClient.Builder builder) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @GetMapping("/fleet")
  Flux<String> colors() {
    return tiffinbox.get()
        .uri("/cars")
        .retrieve()
        .bodyToFlux(Car.class)
        .take(3)
        .map(Car::color);
  }
}
