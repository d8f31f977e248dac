@RestController
class BannerController {
  private final WebClient tiffinBox;

  BannerController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  Mono<Integer> eta() {
    return tiffinBox.get().uri("/kitchen/eta")
        .retrieve().bodyToMono(Integer.class);
  }

  @GetMapping("/banner")
  Mono<String> banner() {
    return eta().timeout(Duration.ofMillis(1100))
        .map(minutes -> "Lunch in " + minutes + " minutes")
        .onErrorReturn(
            error -> !(error instanceof WebClientResponseException response
                && response.getStatusCode().is4xxClientError()),
            "Lunch is on its way");
  }
}
