const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/fleet", () =>
  tiffinbox.get().uri("/cars").retrieve().bodyToFlux(Car).take(3),
);
