// Fails with: At most 20 requests
const tiffinBox = WebClient.create("http://tiffinbox.test");

function cook(dish: string) {
  return tiffinBox
    .post()
    .uri("/kitchen/orders")
    .bodyValue({ dish, quantity: 1 })
    .retrieve()
    .bodyToMono(Order);
}

app.post("/order/{dish}", (request) => {
  const dish = request.pathVariable("dish");
  return cook(dish)
    .retryWhen(Retry.fixedDelay(5, Duration.ofMillis(190)))
    .map((order) => `Cooking ${order.dish}`);
});
