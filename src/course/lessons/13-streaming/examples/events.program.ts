const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/fleet", { produces: "text/event-stream" }, () =>
  tiffinbox
    .get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car)
    .take(2)
    .map((car) =>
      ServerSentEvent.builder(car)
        .id(`${car.id}`)
        .event("moved")
        .build(),
    ),
);
