@RestController
class ChartController {
  private final WebClient cityCare;

  ChartController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  Mono<Void> audit(String action, String patient) {
    return cityCare.post().uri("/audit")
        .bodyValue(new AuditEntry(action, patient))
        .retrieve().bodyToMono(Void.class);
  }

  @GetMapping("/chart/{id}")
  Mono<String> chart(@PathVariable int id) {
    return patientOf(id)
        .doOnNext(patient -> audit("viewed", patient.name()).subscribe())
        .map(patient -> "Viewing of " + patient.name() + " was audited");
  }
}
