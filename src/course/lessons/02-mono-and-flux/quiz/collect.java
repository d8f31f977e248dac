var tiffinBox = WebClient.create("http://tiffinbox.test");

Flux<Car> cars() {
  return tiffinBox.get().uri("/cars")
      .retrieve().bodyToFlux(Car.class);
}

cars()
    .collectList()
    .map(all -> all.get(0).brand())
    .subscribe(System.out::println);
