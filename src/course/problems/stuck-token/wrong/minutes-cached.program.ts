// Fails with: Your endpoint sent 1
const tiffinBox = WebClient.create("http://tiffinbox.test");
let issued = 0;

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

const kept = eta().cache();

app.post("/token", () =>
  kept.map(
    (minutes) => `Token ${++issued}: ready in ${minutes} minutes`,
  ),
);
