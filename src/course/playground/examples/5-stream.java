var tiffinBox = WebClient.create("http://tiffinbox.test");

// There are 90 cars. Remove take(5), and all of them come.
tiffinBox.get()
    .uri("/cars")
    .accept(MediaType.TEXT_EVENT_STREAM)
    .retrieve()
    .bodyToFlux(Car.class)
    .take(5)
    .subscribe(car -> System.out.println(car.color() + " " + car.brand()));
