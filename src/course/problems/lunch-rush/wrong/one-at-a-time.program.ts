// Fails with: keep all 20 places busy
const tiffinbox = WebClient.create("http://tiffinbox.test");

const place = () =>
  tiffinbox
    .post()
    .uri("/kitchen/orders")
    .bodyValue({ dish: "Dal Rice", quantity: 1 })
    .retrieve()
    .bodyToMono(Order);

app.post("/lunch/bulk", (request) =>
  Flux.range(1, request.requestParam("meals", Number))
    .concatMap(() => place())
    .count()
    .map((count) => `${count} orders placed`),
);
