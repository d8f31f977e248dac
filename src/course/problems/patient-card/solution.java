@HttpExchange("/patients/{id}")
interface Patients {
  @GetExchange
  Mono<Patient> find(@PathVariable int id);

  @GetExchange("/insurance")
  Mono<Insurance> insurance(@PathVariable int id);
}

@RestController
class CardController {
  private final Patients patients;

  CardController(WebClient.Builder builder) {
    var client = builder.baseUrl("http://citycare.test").build();
    patients = HttpServiceProxyFactory
        .builderFor(WebClientAdapter.create(client))
        .build().createClient(Patients.class);
  }

  boolean isOutage(Throwable error) {
    return error instanceof WebClientRequestException
        || error instanceof WebClientResponseException response
            && response.getStatusCode().is5xxServerError();
  }

  Mono<String> payerOf(int id) {
    return patients.insurance(id)
        .map(Insurance::provider)
        .defaultIfEmpty("not insured")
        .onErrorReturn(this::isOutage, "ask the office");
  }

  @GetMapping("/card/{id}")
  Mono<String> card(@PathVariable int id) {
    return Mono.zip(patients.find(id), payerOf(id))
        .map(pair -> pair.getT1().name() + ": " + pair.getT2())
        .onErrorMap(WebClientResponseException.NotFound.class,
            error -> new ResponseStatusException(HttpStatus.NOT_FOUND));
  }
}
