const tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox
  .get()
  .uri("/cars")
  .accept(MediaType.APPLICATION_NDJSON)
  .retrieve()
  .bodyToFlux(String)
  .next()
  .subscribe((text) => console.log(text));
