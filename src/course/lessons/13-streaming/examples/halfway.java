@RestController
class TiffinController {
  private final WebClient tiffinbox;

  TiffinController(WebClient.Builder builder) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @GetMapping(path = "/fleet", produces = "application/x-ndjson")
  Flux<Car> fleet() {
    return tiffinbox.get()
        .uri("/cars")
        .retrieve()
        .bodyToFlux(Car.class)
        .doOnNext(car -> {
          if (car.id() == 3) throw new IllegalStateException("No driver");
        });
  }
}
