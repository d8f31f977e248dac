@RestController
class CardController {
  private final WebClient cityCare;

  CardController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Patient> patientOf(int id) {
    return cityCare.get().uri("/patients/{id}", id)
        .retrieve().bodyToMono(Patient.class);
  }

  Mono<String> payerOf(int id) {
    return cityCare.get().uri("/patients/{id}/insurance", id)
        .exchangeToMono(response -> {
          if (response.statusCode().is5xxServerError()) return Mono.just("ask the office");
          if (response.statusCode().isError()) return response.createError();
          return response.bodyToMono(Insurance.class).map(Insurance::provider);
        })
        .onErrorReturn(WebClientRequestException.class, "ask the office")
        .defaultIfEmpty("not insured");
  }

  @GetMapping("/card/{id}")
  Mono<ResponseEntity<String>> card(@PathVariable int id) {
    return patientOf(id)
        .zipWith(payerOf(id), (patient, payer) -> ResponseEntity.ok(patient.name() + ": " + payer))
        .onErrorReturn(WebClientResponseException.NotFound.class, ResponseEntity.notFound().build());
  }
}
