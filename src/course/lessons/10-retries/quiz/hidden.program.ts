const tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox
  .get()
  .uri("/kitchen/menu")
  .retrieve()
  .toBodilessEntity()
  .map(() => "menu")
  .onErrorReturn("closed")
  .retry(2)
  .subscribe((text) => console.log(text));
