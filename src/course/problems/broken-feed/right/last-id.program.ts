const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/fleet/ids", { produces: "application/x-ndjson" }, () => {
  let last = 0;
  return tiffinbox
    .get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car)
    .map((car) => car.id)
    .filter((id) => id > last)
    .doOnNext((id) => (last = id))
    .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(100)));
});
