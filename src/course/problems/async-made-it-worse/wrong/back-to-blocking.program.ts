// Fails with: all of Tomcat's threads
const tiffinBox = WebClient.create("http://tiffinbox.test");

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

app.get(
  "/wait",
  async () =>
    await eta()
      .map((minutes) => `Lunch in ${minutes} minutes`)
      .block(),
);

app.get("/health", () => "UP");
