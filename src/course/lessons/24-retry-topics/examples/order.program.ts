let isFirstCall = true;

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    retryableTopic: {},
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => {
    if (isFirstCall) {
      isFirstCall = false;
      throw new IllegalStateException("a hiccup");
    }
    console.log(record.value());
  },
);

const template = new KafkaTemplate();
template.send("orders", "order-17", "placed");
template.send("orders", "order-17", "cancelled");
