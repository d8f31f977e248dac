const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/fleet", { produces: "application/x-ndjson" }, () =>
  tiffinbox
    .get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car)
    .take(5)
    .sort((a, b) => b.id - a.id),
);
