const template = new KafkaTemplate();

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    properties: {
      "auto.offset.reset": "earliest",
      "value.deserializer": new ErrorHandlingDeserializer(
        new JacksonJsonDeserializer(Order),
      ),
    },
  },
  (record) => console.log("cooked " + record.value().dish),
);

template.send("orders", "asha", '{"id":1,"dish":"Poha","quantity":1}');
template.send("orders", "asha", "not json");
template.send("orders", "asha", '{"id":3,"dish":"Dosa","quantity":1}');
