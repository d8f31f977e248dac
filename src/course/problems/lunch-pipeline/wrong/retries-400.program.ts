// Fails with: cannot heal
const tiffinbox = WebClient.create("http://tiffinbox.test");
const template = new KafkaTemplate();

app.post("/orders/{dish}", (request) => {
  const dish = request.pathVariable("dish");
  return Mono.fromFuture(() =>
    template.send("orders", dish, dish),
  ).then(
    tiffinbox
      .get()
      .uri("/kitchen/eta")
      .retrieve()
      .bodyToMono(Number)
      .map((minutes) => `${dish} in ${minutes} minutes`)
      .timeout(Duration.ofMillis(400))
      .onErrorReturn(`${dish} is on its way`),
  );
});

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    retryableTopic: {},
    dltHandler: (record) => console.log("refund " + record.value()),
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record) => {
    await tiffinbox
      .post()
      .uri("/kitchen/orders")
      .bodyValue(new OrderRequest(record.value(), 1))
      .retrieve()
      .toBodilessEntity()
      .timeout(Duration.ofSeconds(1))
      .block();
  },
);
