@RestController
class RecordController {
  private final WebClient cityCare;

  RecordController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  @GetMapping("/name/{id}")
  Mono<String> name(@PathVariable int id) {
    return patientOf(id).timeout(Duration.ofMillis(500))
        .map(Patient::name);
  }

  @GetMapping("/free/{ward}")
  Mono<String> free(@PathVariable String ward) {
    return bedsIn(ward).timeout(Duration.ofMillis(500))
        .map(beds -> beds.free() + " free");
  }
}

@RestControllerAdvice
class Errors {
  @ExceptionHandler
  String any(Exception error) {
    return error.getMessage();
  }
}
