// Fails with: Your endpoint sent 20
const tiffinBox = WebClient.create("http://tiffinbox.test");

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

app.get("/delivery", () =>
  eta()
    .cache(Duration.ofSeconds(5))
    .map((value) => `About ${value} minutes`),
);
