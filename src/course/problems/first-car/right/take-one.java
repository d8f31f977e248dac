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
        .skipUntil(car -> car.color().equals(color))
        .take(1)
        .single()
        .map(car -> "Send car " + car.id() + ", a " + color
            + " " + car.brand());
  }
}
