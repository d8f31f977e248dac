const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/fleet", { produces: "application/x-ndjson" }, () =>
  tiffinbox
    .get()
    .uri("/cars")
    .retrieve()
    .bodyToFlux(Car)
    .onErrorMap(
      () => new ResponseStatusException(HttpStatus.BAD_GATEWAY),
    ),
);
