@RestController
class EtaController {
  private final RestClient tiffinBox;

  EtaController(RestClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @GetMapping("/eta")
  Integer eta() {
    return tiffinBox.get().uri("/kitchen/eta")
        .retrieve().body(Integer.class);
  }

  @GetMapping("/health")
  String health() {
    return "UP";
  }
}
