const tiffinBox = WebClient.create("http://tiffinbox.test");

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

app.get("/screen", () =>
  cars()
    .map((car) => car.id)
    .take(3)
    .collectList(),
);
