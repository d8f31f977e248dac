// Fails with: got `1`, then `1`, then `1`
const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string, attempt: number) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .header("X-Attempt", String(attempt))
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/beds/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  let attempts = 0;
  return bedsIn(ward, ++attempts)
    .retry(2)
    .map((beds) => `${beds.free} free`);
});
