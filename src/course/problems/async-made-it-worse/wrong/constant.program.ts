// Fails with: Lunch in 48 minutes
const tiffinBox = WebClient.create("http://tiffinbox.test");

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

app.get("/wait", () => eta().thenReturn("Lunch in 35 minutes"));

app.get("/health", () => "UP");
