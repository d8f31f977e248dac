// Fails with: Status 200 and `[2,3,4]`
const tiffinBox = WebClient.create("http://tiffinbox.test");

const feed = sharedCars();

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

function sharedCars() {
  return cars().replay().refCount();
}

app.get("/screen", () =>
  feed
    .map((car) => car.id)
    .take(3)
    .collectList(),
);
