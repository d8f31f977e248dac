@RestController
class ScreenController {
  private final WebClient tiffinBox;
  private final Flux<Car> feed;

  ScreenController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
    feed = sharedCars();
  }

  Flux<Car> cars() {
    return tiffinBox.get().uri("/cars")
        .retrieve().bodyToFlux(Car.class);
  }

  Flux<Car> sharedCars() {
    return cars().replay(1).refCount();
  }

  @GetMapping("/screen")
  Mono<List<Integer>> screen() {
    return feed.map(Car::id).take(3).collectList();
  }
}
