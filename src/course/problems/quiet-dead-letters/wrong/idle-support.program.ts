// Fails with: made elsewhere
const SOLD_OUT = ["Idli", "Kheer"];
const template = new KafkaTemplate();

const errorHandler = new DefaultErrorHandler(
  new DeadLetterPublishingRecoverer(template),
  new FixedBackOff(0, 0),
);

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    errorHandler,
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => {
    const dish = record.value();
    if (SOLD_OUT.includes(dish)) {
      console.log("refund " + dish);
      throw new IllegalStateException("x");
    }
    console.log("cooked " + dish);
  },
);

kafka.listener(
  {
    topics: "orders-dlt",
    groupId: "support",
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => {},
);

// The shop. Leave it as it is.
app.post("/orders/{dish}", (request) => {
  const dish = request.pathVariable("dish");
  template.send("orders", dish, dish);
});
