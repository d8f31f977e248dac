@RestController
class BedController {
  private final WebClient cityCare;
  private final Semaphore places = new Semaphore(10);

  BedController(WebClient.Builder builder) {
    cityCare = builder.baseUrl("http://citycare.test").build();
  }

  Mono<Beds> bedsIn(String ward) {
    return cityCare.get().uri("/wards/{ward}/beds", ward)
        .retrieve().bodyToMono(Beds.class);
  }

  @GetMapping("/free/{ward}")
  Mono<String> free(@PathVariable String ward) {
    if (!places.tryAcquire()) throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE);
    return bedsIn(ward).map(beds -> beds.free() + " free").doFinally(signal -> places.release());
  }
}
