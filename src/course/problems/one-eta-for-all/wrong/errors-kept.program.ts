// Fails with: keeps an error as long as a value
const tiffinBox = WebClient.create("http://tiffinbox.test");

const minutes = sharedEta();

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

function sharedEta() {
  return eta().cache(Duration.ofSeconds(5));
}

app.get("/delivery", () =>
  minutes.map((value) => `About ${value} minutes`),
);
