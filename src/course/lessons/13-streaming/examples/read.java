var tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox.get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car.class)
    .take(3)
    .subscribe(car -> System.out.println(car));
