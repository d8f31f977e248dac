const template = new KafkaTemplate({ retries: 0 });

template.send("payments", "asha", "120 rupees");
console.log("payment recorded");
