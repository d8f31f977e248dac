const template = new KafkaTemplate();

const bytesTemplate = new KafkaTemplate({
  "value.serializer": new ByteArraySerializer(),
});
const errorHandler = new DefaultErrorHandler(
  new DeadLetterPublishingRecoverer(bytesTemplate),
);

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    errorHandler,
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
