kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    ackMode: "BATCH",
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record) => {
    await Thread.sleep(200);
    console.log("cooked " + record.value());
  },
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Poha");
template.send("orders", "asha", "Idli");
template.send("orders", "asha", "Dosa");
