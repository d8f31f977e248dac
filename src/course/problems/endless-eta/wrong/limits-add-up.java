// Fails with: the sum of both limits must fit
@RestController
class BannerController {
  private final RestTemplate rest;
    BannerController(RestTemplateBuilder builder) {
        rest = builder.connectTimeout(Duration.ofMillis(1100)).readTimeout(Duration.ofMillis(800)).build();
    }

  @GetMapping("/banner")
  String banner() {
    try {
            return "Lunch in " + rest.getForObject("http://tiffinbox.test/kitchen/eta", Integer.class) + " minutes";
        } catch (ResourceAccessException | HttpServerErrorException e) {
            return "Lunch is on its way";
        }
  }
}
