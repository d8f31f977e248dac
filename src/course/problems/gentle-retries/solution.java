@RestController
class DeskController {
  private final WebClient citycare;

  DeskController(WebClient.Builder builder) {
    citycare = builder.baseUrl("http://citycare.test").build();
  }

  @GetMapping("/desk/name/{id}")
  Mono<String> name(@PathVariable int id) {
    return citycare.get()
        .uri("/patients/{id}", id)
        .retrieve()
        .bodyToMono(Patient.class)
        .retryWhen(Retry.backoff(3, Duration.ofMillis(200)).filter(this::canPass))
        .map(Patient::name);
  }

  private boolean canPass(Throwable error) {
    if (error instanceof WebClientResponseException reply) {
      HttpStatusCode status = reply.getStatusCode();
      return status.is5xxServerError() || status.value() == 429;
    }
    return error instanceof WebClientRequestException;
  }
}
