@RestController
class DispatchController {
  private final WebClient tiffinBox;

  DispatchController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  Flux<Car> cars() {
    return tiffinBox.get().uri("/cars")
        .retrieve().bodyToFlux(Car.class);
  }

  @GetMapping("/dispatch/{color}")
  Mono<String> dispatch(@PathVariable String color) {
    return cars()
        .collectList()
        .map(all -> all.stream()
            .filter(car -> car.color().equals(color))
            .findFirst()
            .orElseThrow())
        .map(car -> "Send car " + car.id() + ", a " + color
            + " " + car.brand());
  }
}
