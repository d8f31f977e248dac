const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/fleet", { produces: "application/x-ndjson" }, () =>
  tiffinbox
    .get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car)
    .doOnNext((car) => {
      if (car.id === 3) throw new IllegalStateException("No driver");
    }),
);
