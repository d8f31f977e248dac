const tiffinBox = WebClient.create("http://tiffinbox.test");

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

function cachedEta() {
  return eta().cache(Duration.ofMinutes(1));
}

console.log(await cachedEta().block());
console.log(await cachedEta().block());
