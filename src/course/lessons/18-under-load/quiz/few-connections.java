@RestController
class EtaController {
  private final RestClient kitchen;

  EtaController() {
    var pool = ConnectionProvider.builder("kitchen")
        .maxConnections(10).build();
    var factory =
        new ReactorClientHttpRequestFactory(HttpClient.create(pool));
    kitchen = RestClient.builder().requestFactory(factory).build();
  }

  @GetMapping("/eta")
  Integer eta() {
    return kitchen.get().uri("http://tiffinbox.test/kitchen/eta")
        .retrieve().body(Integer.class);
  }
}
