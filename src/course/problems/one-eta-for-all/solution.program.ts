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
  return eta().cache(
    () => Duration.ofSeconds(5), // A value
    () => Duration.ZERO, // An error
    () => Duration.ZERO,
  );
}

app.get("/delivery", () =>
  minutes.map((value) => `About ${value} minutes`),
);
