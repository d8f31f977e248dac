// Fails with: at one moment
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
    .flatMap(() =>
      place().retryWhen(Retry.fixedDelay(9, Duration.ofMillis(200))),
    )
    .count()
    .map((count) => `${count} orders placed`),
);
