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
        .map(Patient::name)
        .doOnError(error -> System.out.println("Lookup failed"))
        .defaultIfEmpty("Please register");
  }
}
