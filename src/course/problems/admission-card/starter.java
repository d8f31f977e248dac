@RestController
class DeskController {
  private final WebClient citycare;

  DeskController(WebClient.Builder builder) {
    citycare = builder.baseUrl("http://citycare.test").build();
  }

  @GetMapping("/desk/card/{id}")
  Mono<String> card(@PathVariable int id) {
    var patient = citycare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
    var insurance = citycare.get().uri("/patients/{id}/insurance", id)
        .retrieve().bodyToMono(Insurance.class);

    return patient.flatMap(person ->
        insurance.flatMap(cover ->
            bedsIn(person.ward()).map(beds -> text(person, cover, beds))));
  }

  private Mono<Beds> bedsIn(String ward) {
    return citycare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  private String text(Patient patient, Insurance cover, Beds beds) {
    return patient.name() + ", insured by " + cover.provider()
        + ". Free beds in " + beds.ward() + ": " + beds.free();
  }
}
