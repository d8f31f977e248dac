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

  Mono<Admission> admit(String patient, String ward) {
    return cityCare.post().uri("/admissions")
        .bodyValue(new AdmissionRequest(patient, ward))
        .retrieve().bodyToMono(Admission.class);
  }

  Mono<Void> audit(String action, String patient) {
    return cityCare.post().uri("/audit")
        .bodyValue(new AuditEntry(action, patient))
        .retrieve().bodyToMono(Void.class);
  }

  @PostMapping("/admit")
  Mono<Void> arrive() {
    return patientOf(1) // 70 ms
        .then(admit("Meera", "icu")) // 150 ms
        .then(audit("admitted", "Meera")); // 60 ms
  }
}
