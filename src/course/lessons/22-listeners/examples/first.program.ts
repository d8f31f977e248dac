kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => console.log(`${record.offset()}: ${record.value()}`),
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Poha");
template.send("orders", "asha", "Idli");
template.send("orders", "asha", "Dosa");
