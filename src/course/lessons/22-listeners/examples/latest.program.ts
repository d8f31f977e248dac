kafka.listener({ topics: "orders", groupId: "kitchen" }, (record) =>
  console.log("cooked " + record.value()),
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Poha");
await Thread.sleep(1000);
template.send("orders", "asha", "Idli");
