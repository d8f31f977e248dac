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

  @GetMapping("/patients/{id}")
  Mono<Patient> patient(@PathVariable int id) {
    return patientOf(id);
  }
}

@RestControllerAdvice
class Errors {
  @ExceptionHandler
  ResponseEntity<String> any(Exception error) {
    return ResponseEntity.status(500).body(error.getMessage());
  }
}
