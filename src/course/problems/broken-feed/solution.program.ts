const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/fleet/ids", { produces: "application/x-ndjson" }, () =>
  tiffinbox
    .get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car)
    .map((car) => car.id)
    .retry(2)
    .distinct(),
);
