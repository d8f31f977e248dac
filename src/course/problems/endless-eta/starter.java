@RestController
class BannerController {
  private final RestTemplate rest = new RestTemplate();

  @GetMapping("/banner")
  String banner() {
    var minutes = rest.getForObject(
        "http://tiffinbox.test/kitchen/eta", Integer.class);
    return "Lunch in " + minutes + " minutes";
  }
}
