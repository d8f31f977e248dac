// Fails with: `[3,4,5]`
const tiffinBox = WebClient.create("http://tiffinbox.test");

const feed = sharedCars();

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

function sharedCars() {
  return cars().share();
}

app.get("/screen", () =>
  feed
    .map((car) => car.id)
    .take(3)
    .collectList(),
);
