// Fails with: Each caller
const tiffinbox = WebClient.create("http://tiffinbox.test");

const sent = new Set<number>();

app.get("/fleet/ids", { produces: "application/x-ndjson" }, () =>
  tiffinbox
    .get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car)
    .map((car) => car.id)
    .retry(2)
    .filter((id) => !sent.has(id))
    .doOnNext((id) => sent.add(id)),
);
