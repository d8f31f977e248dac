@RestController
class CounterController {
  private final WebClient tiffinBox;
  private final AtomicInteger issued = new AtomicInteger();
  private final Mono<String> slip;

  CounterController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
    slip = makeSlip();
  }

  Mono<Integer> eta() {
    return tiffinBox.get().uri("/kitchen/eta")
        .retrieve().bodyToMono(Integer.class);
  }

  Mono<String> makeSlip() {
    Mono<Integer> token = Mono.just(issued.incrementAndGet());
    return Mono.zip(token, eta()).map(pair ->
        "Token " + pair.getT1() + ": ready in "
            + pair.getT2() + " minutes");
  }

  @PostMapping("/token")
  Mono<String> token() {
    return slip;
  }
}
