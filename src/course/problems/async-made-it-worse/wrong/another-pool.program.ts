// Fails with: One waited 6000 ms
const tiffinBox = WebClient.create("http://tiffinbox.test");

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

app.get("/wait", () =>
  Mono.fromCallable(() => eta().block())
    .subscribeOn(Schedulers.boundedElastic())
    .map((minutes) => `Lunch in ${minutes} minutes`),
);

app.get("/health", () => "UP");
