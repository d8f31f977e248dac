const tiffinBox = WebClient.create("http://tiffinbox.test");

const feed = sharedCars();

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

function sharedCars() {
  return cars().replay(1).refCount();
}

app.get("/screen", () =>
  feed
    .map((car) => car.id)
    .take(3)
    .collectList(),
);
