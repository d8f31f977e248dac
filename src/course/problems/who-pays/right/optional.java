@RestController
class BillController {
  private final WebClient cityCare;

  BillController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Insurance> insuranceOf(int id) {
    return cityCare.get().uri("/patients/{id}/insurance", id)
        .retrieve().bodyToMono(Insurance.class);
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  @GetMapping("/bill/{id}")
  Mono<String> bill(@PathVariable int id) {
    return insuranceOf(id)
        .singleOptional()
        .flatMap(cover -> cover.isPresent()
            ? Mono.just(cover.get().provider())
            : patientOf(id).map(Patient::name))
        .map(payer -> "Send the bill to " + payer);
  }
}
