@RestController
class DeskController {
  private final WebClient cityCare;
  private final RestTemplate legacy = new RestTemplate();

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  String bedsFor(Patient patient) {
    var url = "http://citycare.test/wards/{ward}/beds";
    Beds beds = legacy.getForObject(url, Beds.class, patient.ward());
    return beds.free() + " free, on " + Thread.currentThread().getName();
  }

  @GetMapping("/admit")
  Mono<String> admit() {
    return patientOf(1)
        .map(this::bedsFor)
        .subscribeOn(Schedulers.boundedElastic());
  }
}
