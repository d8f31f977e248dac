// Fails with: Status 200 and `[]`
const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/watch/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  return Flux.interval(Duration.ofMillis(100))
    .concatMap(() => bedsIn(ward))
    .onErrorComplete()
    .map((beds) => beds.free)
    .take(4)
    .collectList();
});
