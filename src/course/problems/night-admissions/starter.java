@RestController
class AdmissionController {
  private final WebClient cityCare;

  AdmissionController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  Mono<Insurance> insuranceOf(int id) {
    return cityCare.get().uri("/patients/{id}/insurance", id)
        .retrieve().bodyToMono(Insurance.class);
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  Mono<Admission> admit(String patient, String ward) {
    return cityCare.post().uri("/admissions")
        .bodyValue(new AdmissionRequest(patient, ward))
        .retrieve().bodyToMono(Admission.class);
  }

  @PostMapping("/admit/{id}")
  Mono<String> admitPatient(@PathVariable int id) {
    return patientOf(id).map(patient -> patient.name() + " is waiting");
  }
}
