const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/free", () =>
  bedsIn("icu")
    .timeout(Duration.ofMillis(500))
    .map((beds) => `${beds.free} free`)
    .onErrorReturn("Please phone the ward"),
);
