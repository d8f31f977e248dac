@RestController
class EtaController {
  private final RestTemplate rest = new RestTemplate();

  @GetMapping("/eta")
  Mono<Integer> eta() {
    var url = "http://tiffinbox.test/kitchen/eta";
    return Mono.fromCallable(() -> rest.getForObject(url, Integer.class))
        .subscribeOn(Schedulers.boundedElastic());
  }
}
