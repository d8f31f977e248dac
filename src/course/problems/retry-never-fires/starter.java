@RestController
class TiffinController {
  private final WebClient tiffinbox;

  TiffinController(WebClient.Builder builder) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @GetMapping("/order/eta")
  Mono<String> eta() {
    return tiffinbox.get()
        .uri("/kitchen/eta")
        .retrieve()
        .bodyToMono(Integer.class)
        .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(100)))
        .timeout(Duration.ofMillis(400))
        .map(minutes -> minutes + " minutes")
        .onErrorReturn("Ask the driver");
  }
}
