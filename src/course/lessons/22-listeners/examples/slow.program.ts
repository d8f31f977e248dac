let ovenIsCold = true;

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    properties: {
      "auto.offset.reset": "earliest",
      "max.poll.interval.ms": 3000,
    },
  },
  async (record) => {
    if (ovenIsCold) await Thread.sleep(4000);
    ovenIsCold = false;
    console.log("cooked " + record.value());
  },
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Poha");
template.send("orders", "asha", "Idli");
