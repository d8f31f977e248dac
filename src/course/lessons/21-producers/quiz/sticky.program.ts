kafka.topic(TopicBuilder.name("orders").partitions(3).build());

const template = new KafkaTemplate();
template.send("orders", "Dal Rice");
template.send("orders", "Idli");
template.send("orders", "Poha");
template.send("orders", "Upma");
template.send("orders", "Thali");
template.send("orders", "Dosa");
