const tiffinbox = WebClient.create("http://tiffinbox.test");

const pool = ConnectionProvider.builder("kitchen")
  .maxConnections(20)
  .pendingAcquireMaxCount(1000)
  .build();
const kitchen = tiffinbox
  .mutate()
  .clientConnector(
    new ReactorClientHttpConnector(HttpClient.create(pool)),
  )
  .build();

const place = () =>
  kitchen
    .post()
    .uri("/kitchen/orders")
    .bodyValue({ dish: "Dal Rice", quantity: 1 })
    .retrieve()
    .bodyToMono(Order);

app.post("/lunch/bulk", (request) =>
  Flux.range(1, request.requestParam("meals", Number))
    .flatMap(() => place())
    .count()
    .map((count) => `${count} orders placed`),
);
