const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

const breaker = CircuitBreaker.ofDefaults("beds");
const lastKnown = new Map<string, number>();

function describe(ward: string) {
  return bedsIn(ward)
    .transformDeferred(CircuitBreakerOperator.of(breaker))
    .doOnNext((beds) => lastKnown.set(ward, beds.free))
    .map((beds) => `${beds.free} free`)
    .onErrorResume(() =>
      Mono.justOrEmpty(lastKnown.get(ward))
        .map((free) => `${free} free when we last heard`)
        .defaultIfEmpty("Please phone the ward"),
    );
}

console.log(await describe("icu").block());
breaker.transitionToOpenState();
console.log(await describe("icu").block());
console.log(await describe("general").block());
