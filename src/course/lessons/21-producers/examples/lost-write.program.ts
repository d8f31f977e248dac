const template = new KafkaTemplate({ acks: "1" });

await template.send("payments", "asha", "120 rupees").get();
console.log("the send succeeded");
