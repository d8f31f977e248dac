// Fails with: About 20 minutes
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
  return Mono.just(35);
}

app.get("/delivery", () =>
  minutes.map((value) => `About ${value} minutes`),
);
