const kitchen = WebClient.create("http://tiffinbox.test/kitchen");

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    properties: { "auto.offset.reset": "earliest" },
    retryableTopic: { backOff: { delay: 2000, multiplier: 2 } },
    dltHandler: (record) => console.log(`gave up on ${record.value()}`),
  },
  async (record) => {
    const minutes = await kitchen
      .get()
      .uri("/eta")
      .retrieve()
      .bodyToMono(Number)
      .block(Duration.ofSeconds(1));
    console.log(`${record.value()} in ${minutes} minutes`);
  },
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Dal");
template.send("orders", "asha", "Lassi");
