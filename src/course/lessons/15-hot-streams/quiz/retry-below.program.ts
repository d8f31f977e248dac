const tiffinBox = WebClient.create("http://tiffinbox.test");

function eta() {
  return tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number);
}

eta()
  .cache()
  .retry(2)
  .subscribe(console.log, (error) => console.log(error.getMessage()));
