@RestController
class CounterController {
  private final WebClient tiffinBox;
  private final AtomicInteger issued = new AtomicInteger();

  CounterController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  Mono<Integer> eta() {
    return tiffinBox.get().uri("/kitchen/eta")
        .retrieve().bodyToMono(Integer.class);
  }

  @PostMapping("/token")
  Mono<String> token() {
    int token = issued.incrementAndGet();
    return eta().map(minutes -> "Token " + token + ": ready in " + minutes + " minutes");
  }
}
