@RestController
class TiffinController {
  private final WebClient tiffinbox;

  TiffinController(WebClient.Builder builder) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @GetMapping(path = "/fleet", produces = "text/event-stream")
  Flux<ServerSentEvent<Car>> fleet() {
    return tiffinbox.get()
        .uri("/cars")
        .retrieve()
        .bodyToFlux(Car.class)
        .take(2)
        .map(car -> ServerSentEvent.builder(car)
            .id(String.valueOf(car.id()))
            .event("moved")
            .build());
  }
}
