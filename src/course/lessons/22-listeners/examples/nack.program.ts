let batterIsReady = false;

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    ackMode: "MANUAL",
    properties: { "auto.offset.reset": "earliest" },
  },
  (record, ack) => {
    if (record.value() === "Idli" && !batterIsReady) {
      batterIsReady = true;
      console.log("no batter yet");
      ack.nack(Duration.ofSeconds(5));
      return;
    }
    console.log("cooked " + record.value());
    ack.acknowledge();
  },
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Poha");
template.send("orders", "asha", "Idli");
template.send("orders", "asha", "Dosa");
