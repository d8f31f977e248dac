const tiffinBox = RestClient.create("http://tiffinbox.test");

app.get(
  "/eta",
  async () =>
    await tiffinBox.get().uri("/kitchen/eta").retrieve().body(Number),
);

app.get("/health", () => "UP");
