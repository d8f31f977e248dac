var tiffinBox = WebClient.create("http://tiffinbox.test");

Flux<Car> cars() {
  return tiffinBox.get().uri("/cars")
      .retrieve().bodyToFlux(Car.class);
}

cars()
    .map(Car::brand)
    .take(3)
    .subscribe(System.out::println);
