@RestController
class DeskController {
  private final WebClient citycare;

  DeskController(WebClient.Builder builder) {
    citycare = builder.baseUrl("http://citycare.test").build();
  }

  @GetMapping("/desk/patient/{id}")
  Mono<Patient> patient(@PathVariable int id) {
    return citycare.get()
        .uri("/patients/{id}", id)
        .retrieve()
        .bodyToMono(Patient.class)
        .onErrorMap(WebClientResponseException.NotFound.class, cause ->
            new ResponseStatusException(HttpStatus.NOT_FOUND, null, cause))
        .onErrorMap(WebClientException.class, cause ->
            new ResponseStatusException(HttpStatus.BAD_GATEWAY, null, cause));
  }
}
