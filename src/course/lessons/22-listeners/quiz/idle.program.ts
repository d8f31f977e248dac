kafka.topic(TopicBuilder.name("orders").partitions(3).build());

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    concurrency: 5,
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => console.log(record.value()),
);

const template = new KafkaTemplate();
for (let n = 0; n < 6; n++) {
  template.send("orders", n % 3, "shop", "order " + n);
}
