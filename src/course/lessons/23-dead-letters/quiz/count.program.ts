const template = new KafkaTemplate();

const errorHandler = new DefaultErrorHandler(new FixedBackOff(1000, 3));

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    errorHandler,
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

template.send("orders", "asha", "Poha");
template.send("orders", "asha", "Idli");
template.send("orders", "asha", "Dosa");
