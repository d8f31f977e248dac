kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    retryableTopic: {},
    dltHandler: (record) => console.log("refund " + record.value()),
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => {
    try {
      throw new IllegalStateException("no batter");
    } catch {
      console.log("could not cook " + record.value());
    }
  },
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Idli");
