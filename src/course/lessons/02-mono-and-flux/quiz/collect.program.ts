const tiffinBox = WebClient.create("http://tiffinbox.test");

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

cars()
  .collectList()
  .map((all) => all[0].brand)
  .subscribe(console.log);
