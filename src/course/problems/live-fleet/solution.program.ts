const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get(
  "/fleet/{color}",
  { produces: "text/event-stream" },
  (request) =>
    tiffinbox
      .get()
      .uri("/cars")
      .retrieve()
      .bodyToFlux(Car)
      .filter((car) => car.color === request.pathVariable("color"))
      .take(request.requestParam("limit", Number))
      .map((car) =>
        ServerSentEvent.builder(car.brand)
          .id(`${car.id}`)
          .event("car")
          .build(),
      ),
);
