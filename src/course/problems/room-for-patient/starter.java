@RestController
class RoomController {
  private final WebClient cityCare;

  RoomController(WebClient.Builder builder) {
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

  @GetMapping("/room/{id}")
  Mono<String> room(@PathVariable int id) {
    // Also ask for the beds in this patient's ward.
    return patientOf(id)
        .map(patient -> patient.name() + " needs " + patient.ward());
  }
}
