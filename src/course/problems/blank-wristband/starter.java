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
  Mono<String> wristband(@PathVariable int id)
      throws InterruptedException {
    var label = new AtomicReference<>("unknown");
    patientOf(id).subscribe(patient ->
        label.set(patient.name() + " (" + patient.ward() + ")"));

    Thread.sleep(100); // Give the service time to answer.
    return Mono.just(label.get());
  }
}
