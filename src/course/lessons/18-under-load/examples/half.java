@RestController
class EtaController {
  private final RestTemplate rest = new RestTemplate();

  @GetMapping("/eta")
  Integer eta() {
    return rest.getForObject(
        "http://tiffinbox.test/kitchen/eta", Integer.class);
  }
}
