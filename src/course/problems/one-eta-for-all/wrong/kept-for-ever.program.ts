// Fails with: must expire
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
  return eta().cacheInvalidateIf(() => false);
}

app.get("/delivery", () =>
  minutes.map((value) => `About ${value} minutes`),
);
