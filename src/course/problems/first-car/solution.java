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
        .filter(car -> car.color().equals(color))
        .next()
        .map(car -> "Send car " + car.id() + ", a " + color
            + " " + car.brand());
  }
}
