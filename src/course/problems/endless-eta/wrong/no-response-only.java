// Fails with: A 5xx is a response
@RestController
class BannerController {
  private final RestTemplate rest;

  BannerController() {
    var factory = new SimpleClientHttpRequestFactory();
    factory.setConnectTimeout(Duration.ofMillis(300));
    factory.setReadTimeout(Duration.ofMillis(800));
    rest = new RestTemplate(factory);
  }

  @GetMapping("/banner")
  String banner() {
    try {
      var minutes = rest.getForObject(
          "http://tiffinbox.test/kitchen/eta", Integer.class);
      return "Lunch in " + minutes + " minutes";
    } catch (ResourceAccessException error) {
      return "Lunch is on its way";
    }
  }
}
