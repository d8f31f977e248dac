kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => console.log(`cooked ${record.value()}`),
);

// With acks "all" it is idempotent, and the duplicate goes.
const template = new KafkaTemplate({ acks: "1" });
for (const dish of ["Dal", "Thali", "Dosa"]) {
  await template.send("orders", "asha", dish).get();
}
