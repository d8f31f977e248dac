const template = new KafkaTemplate();

template
  .send("orders", "asha", "Dal Rice")
  .whenComplete((result) =>
    console.log("written at " + result.getRecordMetadata()),
  );
console.log("send has returned");
