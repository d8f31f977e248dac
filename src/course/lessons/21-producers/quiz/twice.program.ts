const template = new KafkaTemplate();
template.send("payments", "asha", "120 rupees");
template.send("payments", "asha", "120 rupees");
