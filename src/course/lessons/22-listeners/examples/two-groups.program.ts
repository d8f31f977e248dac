kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => console.log("cook " + record.value()),
);

kafka.listener(
  {
    topics: "orders",
    groupId: "billing",
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => console.log("bill " + record.value()),
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Poha");
template.send("orders", "asha", "Idli");
