var tiffinBox = WebClient.create("http://tiffinbox.test");

Flux<Car> cars() {
  return tiffinBox.get().uri("/cars")
      .retrieve().bodyToFlux(Car.class);
}

Flux<Integer> feed = cars().map(Car::id).share();

feed.take(4).subscribe(id -> System.out.println("left: car " + id));
Thread.sleep(250);
feed.take(3).subscribe(id -> System.out.println("right: car " + id));
