const tiffinBox = WebClient.create("http://tiffinbox.test");

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

cars()
  .map((car) => car.brand)
  .take(3)
  .subscribe(console.log);
