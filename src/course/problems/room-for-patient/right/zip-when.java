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
    return patientOf(id)
        .zipWhen(patient -> bedsIn(patient.ward()))
        .map(pair -> pair.getT1().name() + " needs " + pair.getT2().ward() + ": " + pair.getT2().free() + " beds free");
  }
}
