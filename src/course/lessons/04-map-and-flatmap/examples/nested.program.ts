const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/board", () =>
  Flux.just("icu", "general")
    .map((ward) => bedsIn(ward))
    .collectList(),
);
