const tiffinBox = WebClient.create("http://tiffinbox.test");

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

app.get("/wait", () =>
  eta().map((minutes) => `Lunch in ${minutes} minutes`),
);

app.get("/health", () => "UP");
