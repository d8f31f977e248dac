@RestController
class DeskController {
  private final WebClient cityCare;

  DeskController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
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

  @PostMapping("/admit/{name}/{ward}")
  Mono<ResponseEntity<Admission>> admitTo(@PathVariable String name,
      @PathVariable String ward) {
    return bedsIn(ward)
        .filter(beds -> beds.free() > 0)
        .flatMap(beds -> admit(name, beds.ward()))
        .map(made -> ResponseEntity
            .created(URI.create("/admissions/" + made.id()))
            .body(made))
        .defaultIfEmpty(ResponseEntity.status(409).build());
  }
}
