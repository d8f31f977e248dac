// Fails with: A call starts at 100 ms
const tiffinBox = WebClient.create("http://tiffinbox.test");

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

function labelOf(car: Car) {
  return tiffinBox
    .get()
    .uri("/kitchen/eta?car={id}", car.id)
    .retrieve()
    .bodyToMono(Number)
    .map((eta) => `Car ${car.id}: ${eta} minutes`);
}

app.get("/map", () =>
  cars()
    .take(30)
    .sample(Duration.ofMillis(300))
    .onBackpressureLatest()
    .concatMap((car) => labelOf(car))
    .last(),
);
