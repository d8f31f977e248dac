kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    retryableTopic: { exclude: [IllegalStateException] },
    dltHandler: (record) => console.log("refund " + record.value()),
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => {
    if (record.value() === "Idli") {
      console.log("no batter");
      throw new IllegalStateException("no batter");
    }
    console.log("cooked " + record.value());
  },
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Poha");
template.send("orders", "asha", "Idli");
template.send("orders", "asha", "Dosa");
