@RestController
class TiffinController {
  private final WebClient tiffinbox;

  TiffinController(WebClient.Builder builder) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @GetMapping(path = "/fleet/{color}", produces = "text/event-stream")
  Flux<ServerSentEvent<String>> fleet(@PathVariable String color, @RequestParam int limit) {
    return tiffinbox.get()
        .uri("/cars")
        .retrieve()
        .bodyToFlux(Car.class)
        .filter(car -> car.color().equals(color))
        .take(limit)
        .map(car -> ServerSentEvent.builder(car.brand())
            .id(String.valueOf(car.id()))
            .event("car")
            .build());
  }
}
