const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/free/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  return bedsIn(ward).map((beds) => `${beds.free} free`);
});
