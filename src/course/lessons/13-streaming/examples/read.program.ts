const tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox
  .get()
  .uri("/cars")
  .retrieve()
  .bodyToFlux(Car)
  .take(3)
  .subscribe((car) => console.log(car));
