kafka.topic(TopicBuilder.name("orders").partitions(3).build());
const properties = { "auto.offset.reset": "earliest" } as const;

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    concurrency: 2,
    properties,
  },
  async (record) => {
    await Thread.sleep(300);
    console.log(`cooked ${record.value()}`);
  },
);

kafka.listener(
  {
    topics: "orders",
    groupId: "billing",
    properties,
  },
  (record) => console.log(`billed ${record.key()}`),
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Dal");
template.send("orders", "chen", "Thali");
template.send("orders", "mei", "Dosa");
template.send("orders", "asha", "Lassi");
