// Fails with: cannot share a counter
const cityCare = WebClient.create("http://citycare.test");

let attempt = 0;
function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .header("X-Attempt", String(++attempt))
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/beds/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  attempt = 0;
  return Mono.defer(() => bedsIn(ward))
    .retry(2)
    .map((beds) => `${beds.free} free`);
});
