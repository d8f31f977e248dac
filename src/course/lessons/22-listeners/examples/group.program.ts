kafka.topic(TopicBuilder.name("orders").partitions(3).build());

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    concurrency: 3,
    properties: { "auto.offset.reset": "earliest" },
  },
  async (record) => {
    await Thread.sleep(200);
    console.log("cooked " + record.value());
  },
);

const template = new KafkaTemplate();
for (let n = 0; n < 6; n++) {
  template.send("orders", n % 3, "shop", "order " + n);
}
