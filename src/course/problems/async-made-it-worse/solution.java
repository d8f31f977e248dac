@RestController
class WaitController {
  private final WebClient tiffinBox;

  WaitController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  Mono<Integer> eta() {
    return tiffinBox.get().uri("/kitchen/eta")
        .retrieve().bodyToMono(Integer.class);
  }

  @GetMapping("/wait")
  Mono<String> waitingTime() {
    return eta().map(minutes -> "Lunch in " + minutes + " minutes");
  }

  @GetMapping("/health")
  String health() {
    return "UP";
  }
}
