const tiffinBox = RestClient.create("http://tiffinbox.test");

app.post("/order/{dish}", async (request) => {
  const dish = request.pathVariable("dish");
  const order = await tiffinBox
    .post()
    .uri("/kitchen/orders")
    .body({ dish, quantity: 1 })
    .retrieve()
    .body(Order);
  return `Cooking ${order.dish}`;
});

app.get(
  "/menu",
  async () =>
    await tiffinBox.get().uri("/kitchen/menu").retrieve().body(String),
);
