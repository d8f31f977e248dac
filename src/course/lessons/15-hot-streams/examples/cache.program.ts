const tiffinBox = WebClient.create("http://tiffinbox.test");

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

const minutes = eta().cache(Duration.ofSeconds(1));

minutes.subscribe((value) => console.log(`Asha: ${value}`));
minutes.subscribe((value) => console.log(`Ravi: ${value}`));
await Thread.sleep(500);
minutes.subscribe((value) => console.log(`Lena: ${value}`));
await Thread.sleep(1000);
minutes.subscribe((value) => console.log(`Omar: ${value}`));
