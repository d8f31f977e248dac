var http = HttpClient.create().responseTimeout(Duration.ofMillis(300));
var tiffinbox = WebClient.builder()
    .baseUrl("http://tiffinbox.test")
    .clientConnector(new ReactorClientHttpConnector(http))
    .build();

tiffinbox.get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car.class)
    .take(10)
    .count()
    .subscribe(
        count -> System.out.println(count + " cars"),
        error -> System.out.println("Too slow"));
