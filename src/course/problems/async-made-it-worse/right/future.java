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
  CompletableFuture<String> waitingTime() {
    return eta().toFuture().thenApply(minutes -> "Lunch in " + minutes + " minutes");
  }

  @GetMapping("/health")
  String health() {
    return "UP";
  }
}
