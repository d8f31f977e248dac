const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/fleet/{color}", (request) =>
  tiffinbox
    .get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car)
    .filter((car) => car.color === request.pathVariable("color"))
    .take(request.requestParam("limit", Number))
    .collectList(),
);
