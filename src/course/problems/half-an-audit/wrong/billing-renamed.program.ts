// Fails with: Rename the audit
kafka.topic(TopicBuilder.name("orders").partitions(2).build());

kafka.listener(
  {
    topics: "orders",
    groupId: "billing",
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => console.log("billed " + record.value()),
);

kafka.listener(
  {
    topics: "orders",
    groupId: "tiffinbox",
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => console.log("audited " + record.value()),
);

// The shop. Leave it as it is.
const template = new KafkaTemplate();
app.post("/orders/{dish}", (request) => {
  const dish = request.pathVariable("dish");
  template.send("orders", dish, dish);
});
