const template = new KafkaTemplate({ "enable.idempotence": false });

await template.send("payments", "asha", "120 rupees").get();
console.log("the send succeeded");
