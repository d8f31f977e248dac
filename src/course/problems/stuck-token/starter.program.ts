const tiffinBox = WebClient.create("http://tiffinbox.test");
let issued = 0;

const slip = makeSlip();

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

function makeSlip() {
  const token = Mono.just(++issued);
  return Mono.zip(token, eta()).map(
    (pair) => `Token ${pair.getT1()}: ready in ${pair.getT2()} minutes`,
  );
}

app.post("/token", () => slip);
