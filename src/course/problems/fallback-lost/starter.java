@RestController
class TiffinController {
  private final WebClient tiffinbox;

  TiffinController(WebClient.Builder builder) {
    tiffinbox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @GetMapping("/menu/today")
  Mono<String> today() {
    Retry twice = Retry.fixedDelay(2, Duration.ofMillis(100));

    return tiffinbox.get()
        .uri("/kitchen/menu")
        .retrieve()
        .bodyToMono(new ParameterizedTypeReference<List<String>>() {})
        .retryWhen(twice)
        .map(dishes -> String.join(", ", dishes))
        .onErrorReturn(
            WebClientResponseException.ServiceUnavailable.class,
            "The kitchen is busy");
  }
}
