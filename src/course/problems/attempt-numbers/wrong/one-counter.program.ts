// Fails with: needs a counter of its own
const cityCare = WebClient.create("http://citycare.test");

let attempts = 0;

app.get("/beds/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  return Mono.defer(() =>
    cityCare
      .get()
      .uri("/wards/{ward}/beds", ward)
      .header("X-Attempt", String(++attempts))
      .retrieve()
      .bodyToMono(Beds),
  )
    .retry(2)
    .map((beds) => `${beds.free} free`);
});
