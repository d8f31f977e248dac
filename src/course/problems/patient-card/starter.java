@HttpExchange("/patients/{id}")
interface Patients {
  @GetExchange
  Patient find(@PathVariable int id);

  @GetExchange("/insurance")
  Insurance insurance(@PathVariable int id);
}

@RestController
class CardController {
  private final Patients patients;

  CardController(RestClient.Builder builder) {
    var client = builder.baseUrl("http://citycare.test").build();
    patients = HttpServiceProxyFactory
        .builderFor(RestClientAdapter.create(client))
        .build().createClient(Patients.class);
  }

  String payerOf(int id) {
    try {
      Insurance insurance = patients.insurance(id);
      return insurance == null ? "not insured" : insurance.provider();
    } catch (ResourceAccessException | HttpServerErrorException error) {
      return "ask the office";
    }
  }

  @GetMapping("/card/{id}")
  String card(@PathVariable int id) {
    try {
      Patient patient = patients.find(id);
      return patient.name() + ": " + payerOf(id);
    } catch (HttpClientErrorException.NotFound error) {
      throw new ResponseStatusException(HttpStatus.NOT_FOUND);
    }
  }
}
