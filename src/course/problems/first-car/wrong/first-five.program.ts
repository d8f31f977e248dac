// Fails with: An answer within 300 ms
const tiffinBox = WebClient.create("http://tiffinbox.test");

function cars() {
  return tiffinBox.get().uri("/cars").retrieve().bodyToFlux(Car);
}

app.get("/dispatch/{color}", (request) => {
  const color = request.pathVariable("color");
  return cars()
    .take(5)
    .filter((car) => car.color === color)
    .last()
    .map((car) => `Send car ${car.id}, a ${color} ${car.brand}`);
});
