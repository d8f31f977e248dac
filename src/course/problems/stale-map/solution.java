@RestController
class MapController {
  private final WebClient tiffinBox;

  MapController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  Flux<Car> cars() {
    return tiffinBox.get().uri("/cars")
        .retrieve().bodyToFlux(Car.class);
  }

  Mono<String> labelOf(Car car) {
    return tiffinBox.get().uri("/kitchen/eta?car={id}", car.id())
        .retrieve().bodyToMono(Integer.class)
        .map(eta -> "Car " + car.id() + ": " + eta + " minutes");
  }

  @GetMapping("/map")
  Mono<String> map() {
    return cars()
        .take(30)
        .onBackpressureLatest()
        .concatMap(car -> labelOf(car))
        .last();
  }
}
