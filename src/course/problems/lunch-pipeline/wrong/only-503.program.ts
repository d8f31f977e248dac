// Fails with: Retry every other failure
const tiffinbox = WebClient.create("http://tiffinbox.test");
const template = new KafkaTemplate();

app.post("/orders/{dish}", (request) => {
  const dish = request.pathVariable("dish");
  template.send("orders", dish);
  return tiffinbox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number)
    .timeout(Duration.ofMillis(400))
    .map((minutes) => `${dish} in ${minutes} minutes`)
    .onErrorReturn(`${dish} is on its way`);
});
kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    properties: { "auto.offset.reset": "earliest" },
    retryableTopic: {
      include: [
        WebClientResponseException.ServiceUnavailable,
        IllegalStateException,
      ],
    },
    dltHandler: (record) => console.log("refund " + record.value()),
  },
  async (record) => {
    await tiffinbox
      .post()
      .uri("/kitchen/orders")
      .bodyValue(new OrderRequest(record.value(), 1))
      .retrieve()
      .toBodilessEntity()
      .block(Duration.ofSeconds(1));
  },
);
