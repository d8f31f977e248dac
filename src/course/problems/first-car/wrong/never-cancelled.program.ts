// Fails with: was still open
const tiffinBox = WebClient.create("http://tiffinbox.test");

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

app.get("/dispatch/{color}", (request) => {
  const color = request.pathVariable("color");
  return cars()
    .cache()
    .filter((car) => car.color === color)
    .next()
    .map((car) => `Send car ${car.id}, a ${color} ${car.brand}`);
});
