@RestController
class ArrivalsController {
  private final WebClient cityCare;

  ArrivalsController(WebClient.Builder builder) {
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

  @PostMapping("/arrivals/{ids}")
  Mono<List<String>> arrivals(@PathVariable List<Integer> ids) {
    return Flux.fromIterable(ids)
        .flatMapSequential(id -> patientOf(id))
        .concatMap(patient -> admit(patient.name(), patient.ward()))
        .map(admission -> admission.id() + ": " + admission.patient())
        .collectList();
  }
}
