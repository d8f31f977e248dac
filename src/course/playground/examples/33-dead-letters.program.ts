const template = new KafkaTemplate();
const errorHandler = new DefaultErrorHandler(
  new DeadLetterPublishingRecoverer(template),
  new FixedBackOff(1000, 2),
);

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    properties: { "auto.offset.reset": "earliest" },
    errorHandler,
  },
  (record) => {
    if (record.value() === "Pizza")
      throw new IllegalStateException("not on the menu");
    console.log(`cooked ${record.value()}`);
  },
);

for (const dish of ["Dal", "Pizza", "Dosa"]) {
  template.send("orders", "asha", dish);
}
