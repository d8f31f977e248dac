@RestController
class AdmissionController {
  private final WebClient cityCare;

  AdmissionController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Insurance> insuranceOf(int id) {
    return cityCare.get().uri("/patients/{id}/insurance", id)
        .retrieve().bodyToMono(Insurance.class);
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

  @PostMapping("/admit/{id}/{ward}")
  Mono<String> admitPatient(
      @PathVariable int id, @PathVariable String ward) {
    Mono<Void> admitted = admit("patient " + id, ward)
        .then(audit("admitted", "patient " + id));
    return Mono.zipDelayError(insuranceOf(id).singleOptional(), admitted.thenReturn(ward))
        .map(pair -> pair.getT1().map(Insurance::provider).orElse("the patient"))
        .map(payer -> "Admitted to " + ward + ", paid by " + payer);
  }
}
