var cityCare = WebClient.create("http://citycare.test");

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

var breaker = CircuitBreaker.ofDefaults("beds");
var lastKnown = new ConcurrentHashMap<String, Integer>();

Mono<String> describe(String ward) {
  return bedsIn(ward)
      .transformDeferred(CircuitBreakerOperator.of(breaker))
      .doOnNext(beds -> lastKnown.put(ward, beds.free()))
      .map(beds -> beds.free() + " free")
      .onErrorResume(error -> Mono.justOrEmpty(lastKnown.get(ward))
          .map(free -> free + " free when we last heard")
          .defaultIfEmpty("Please phone the ward"));
}

System.out.println(describe("icu").block());
breaker.transitionToOpenState();
System.out.println(describe("icu").block());
System.out.println(describe("general").block());
