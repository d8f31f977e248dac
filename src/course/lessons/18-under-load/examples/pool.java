@RestController
class EtaController {
  private final WebClient kitchen;

  EtaController(WebClient.Builder builder) {
    var pool = ConnectionProvider.builder("kitchen")
        .maxConnections(50).build();
    var http = HttpClient.create(pool);
    kitchen = builder.baseUrl("http://tiffinbox.test/kitchen")
        .clientConnector(new ReactorClientHttpConnector(http))
        .build();
  }

  @GetMapping("/eta")
  Mono<Integer> eta() {
    return kitchen.get().uri("/eta").retrieve().bodyToMono(Integer.class);
  }
}
