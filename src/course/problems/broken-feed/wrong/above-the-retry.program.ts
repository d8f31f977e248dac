// Fails with: outlive one attempt
const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/fleet/ids", { produces: "application/x-ndjson" }, () =>
  tiffinbox
    .get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car)
    .map((car) => car.id)
    .distinct()
    .retry(2),
);
