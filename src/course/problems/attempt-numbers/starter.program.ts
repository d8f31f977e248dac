const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/beds/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  return bedsIn(ward)
    .retry(2)
    .map((beds) => `${beds.free} free`);
});
