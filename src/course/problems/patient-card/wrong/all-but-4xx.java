// Fails with: Bad JSON is no outage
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

  Mono<String> payerOf(int id) {
        return patients.insurance(id).map(Insurance::provider).defaultIfEmpty("not insured")
            .onErrorReturn(e -> !(e instanceof WebClientResponseException w && w.getStatusCode().is4xxClientError()), "ask the office");
    }
    @GetMapping("/card/{id}")
    Mono<String> card(@PathVariable int id) {
        return patients.find(id).zipWith(payerOf(id), (p, payer) -> p.name() + ": " + payer)
            .onErrorMap(WebClientResponseException.NotFound.class, e -> new ResponseStatusException(HttpStatus.NOT_FOUND));
    }
}