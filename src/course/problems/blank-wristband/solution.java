@RestController
class WristbandController {
  private final WebClient cityCare;

  WristbandController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  @GetMapping("/wristband/{id}")
  Mono<String> wristband(@PathVariable int id) {
    return patientOf(id)
        .map(patient -> patient.name() + " (" + patient.ward() + ")");
  }
}
