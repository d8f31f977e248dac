@RestController
class DeskController {
  private final WebClient cityCare;

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  @GetMapping("/name/{id}")
  Mono<String> name(@PathVariable int id) {
    return patientOf(id).map(Patient::name);
  }
}

@RestControllerAdvice
class Errors {
  @ExceptionHandler
  String failed(WebClientException error) {
    return "Sorry";
  }
}
