const http = HttpClient.create().responseTimeout(
  Duration.ofMillis(300),
);
const tiffinbox = WebClient.builder()
  .baseUrl("http://tiffinbox.test")
  .clientConnector(new ReactorClientHttpConnector(http))
  .build();

tiffinbox
  .get()
  .uri("/cars")
  .retrieve()
  .bodyToFlux(Car)
  .take(10)
  .count()
  .subscribe(
    (count) => console.log(`${count} cars`),
    () => console.log("Too slow"),
  );
