const tiffinBox = RestClient.create("http://tiffinbox.test");

const pool = ConnectionProvider.builder("orders")
  .maxConnections(20)
  .pendingAcquireMaxCount(60)
  .build();
const factory = new ReactorClientHttpRequestFactory(
  HttpClient.create(pool),
);
const orders = tiffinBox.mutate().requestFactory(factory).build();

app.post("/order/{dish}", async (request) => {
  const dish = request.pathVariable("dish");
  const order = await orders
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
