const rest = new RestTemplate();

app.get(
  "/eta",
  async () =>
    await rest.getForObject(
      "http://tiffinbox.test/kitchen/eta",
      Number,
    ),
);
