@RestController
class WardController {
  private final WebClient cityCare;

  WardController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  void show(String step) {
    System.out.println(step + ": " + Thread.currentThread().getName());
  }

  @GetMapping("/free")
  Mono<Beds> free() {
    show("handler");
    return bedsIn("icu")
        .doOnNext(beds -> show("response"))
        .delayElement(Duration.ofMillis(50))
        .doOnNext(beds -> show("after the delay"));
  }
}
