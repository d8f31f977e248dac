// Fails with: Status 200 and `Token 1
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
  const number = ++issued;
  const token = Mono.defer(() => Mono.just(number));
  return Mono.zip(token, eta()).map(
    (pair) => `Token ${pair.getT1()}: ready in ${pair.getT2()} minutes`,
  );
}

app.post("/token", () => slip);
