kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    ackMode: "MANUAL",
    properties: { "auto.offset.reset": "earliest" },
  },
  (record, ack) => {
    if (record.value() === "Idli") return; // Later, we hope.
    console.log("cooked " + record.value());
    ack.acknowledge();
  },
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Poha");
template.send("orders", "asha", "Idli");
template.send("orders", "asha", "Dosa");
