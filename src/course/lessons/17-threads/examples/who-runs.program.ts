const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

function show(step: string) {
  console.log(`${step}: ${Thread.currentThread().getName()}`);
}

app.get("/free", () => {
  show("handler");
  return bedsIn("icu")
    .doOnNext(() => show("response"))
    .delayElement(Duration.ofMillis(50))
    .doOnNext(() => show("after the delay"));
});
