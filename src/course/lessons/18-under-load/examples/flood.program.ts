const tiffinBox = RestClient.create("http://tiffinbox.test");

app.post(
  "/order",
  async () =>
    await tiffinBox
      .post()
      .uri("/kitchen/orders")
      .body({ dish: "Dal Rice", quantity: 1 })
      .retrieve()
      .body(Order),
);
