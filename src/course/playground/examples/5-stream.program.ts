const tiffinBox = WebClient.create("http://tiffinbox.test");

// There are 90 cars. Remove take(5), and all of them come.
tiffinBox
  .get()
  .uri("/cars")
  .accept(MediaType.TEXT_EVENT_STREAM)
  .retrieve()
  .bodyToFlux(Car)
  .take(5)
  .subscribe((car) => console.log(`${car.color} ${car.brand}`));
