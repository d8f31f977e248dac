kafka.topic(TopicBuilder.name("orders").partitions(3).build());
const template = new KafkaTemplate();

for (const status of ["placed", "cooked"]) {
  for (const customer of ["asha", "ben", "chen", "dina"]) {
    const result = await template.send("orders", status).get();
    const partition = result.getRecordMetadata().partition();
    console.log(`${customer} ${status}: partition ${partition}`);
  }
}
