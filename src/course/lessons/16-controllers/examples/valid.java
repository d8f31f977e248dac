record Arrival(@NotBlank String name, @NotBlank String ward) {}

@RestController
class ArrivalController {
  private final WebClient cityCare;

  ArrivalController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Admission> admit(String patient, String ward) {
    return cityCare.post().uri("/admissions")
        .bodyValue(new AdmissionRequest(patient, ward))
        .retrieve().bodyToMono(Admission.class);
  }

  @PostMapping("/arrivals")
  @ResponseStatus(HttpStatus.CREATED)
  Mono<Admission> arrive(@Valid @RequestBody Arrival arrival) {
    return admit(arrival.name(), arrival.ward());
  }
}
