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
  return bedsIn(ward, 1)
    .onErrorResume(() => bedsIn(ward, 2))
    .onErrorResume(() => bedsIn(ward, 3))
    .map((beds) => `${beds.free} free`);
});
