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
        .retry(10)
        .map(Patient::name);
  }
}
