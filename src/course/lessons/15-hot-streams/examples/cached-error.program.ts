const tiffinBox = WebClient.create("http://tiffinbox.test");

const cached = eta().cache(Duration.ofMinutes(1));

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

app.get("/eta", () => cached);
