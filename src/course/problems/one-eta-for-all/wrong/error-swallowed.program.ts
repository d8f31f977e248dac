// Fails with: Status 500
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
  return eta().onErrorReturn(35).cache(Duration.ofSeconds(5));
}

app.get("/delivery", () =>
  minutes.map((value) => `About ${value} minutes`),
);
