const tiffinBox = WebClient.create("http://tiffinbox.test");

const feed = sharedCars();

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

function sharedCars() {
  let latest: Car;
  const live = cars()
    .doOnNext((car) => (latest = car))
    .doFinally(() => (latest = undefined))
    .share();
  return Flux.defer(() => (latest ? live.startWith(latest) : live));
}

app.get("/screen", () =>
  feed
    .map((car) => car.id)
    .take(3)
    .collectList(),
);
