const template = new KafkaTemplate({
  "value.serializer": new JacksonJsonSerializer(),
});

template.send("orders", "asha", new Order(1, "Dal Rice", 2));
