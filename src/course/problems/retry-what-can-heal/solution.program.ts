const kitchen = WebClient.create("http://tiffinbox.test");

const cook = (dish: string) =>
  kitchen
    .post()
    .uri("/kitchen/orders")
    .bodyValue(new OrderRequest(dish, 1))
    .retrieve()
    .toBodilessEntity()
    .timeout(Duration.ofSeconds(1));

const template = new KafkaTemplate();

const errorHandler = new DefaultErrorHandler(
  new DeadLetterPublishingRecoverer(template),
  new FixedBackOff(2000, 2),
);
errorHandler.addNotRetryableExceptions(IllegalArgumentException);

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    errorHandler,
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record) => {
    const dish = record.value();
    if (dish === "Pizza")
      throw new IllegalArgumentException("not on the menu");
    await cook(dish).block();
  },
);

// The shop. Leave it as it is.
app.post("/orders/{dish}", (request) => {
  const dish = request.pathVariable("dish");
  template.send("orders", dish, dish);
});
