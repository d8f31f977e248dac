@RestController
class TiffinController {
  private final WebClient tiffinbox;

  TiffinController(WebClient.Builder builder) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @GetMapping("/fleet/{color}")
  Mono<List<Car>> fleet(@PathVariable String color, @RequestParam int limit) {
    return tiffinbox.get()
        .uri("/cars")
        .retrieve()
        .bodyToFlux(Car.class)
        .filter(car -> car.color().equals(color))
        .take(limit)
        .collectList();
  }
}
