@RestController
class ScreenController {
  private final WebClient tiffinBox;

  ScreenController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  Flux<Car> cars() {
    return tiffinBox.get().uri("/cars")
        .retrieve().bodyToFlux(Car.class);
  }

  @GetMapping("/screen")
  Mono<List<Integer>> screen() {
    return cars().map(Car::id).take(3).collectList();
  }
}
