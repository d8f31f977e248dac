kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    retryableTopic: {
      attempts: 4,
      backOff: { delay: 1000, multiplier: 2 },
      topicSuffixingStrategy: "SUFFIX_WITH_INDEX_VALUE",
    },
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => {
    console.log("from " + record.topic());
    throw new IllegalStateException("no batter");
  },
);

const template = new KafkaTemplate();
template.send("orders", "asha", "Idli");
