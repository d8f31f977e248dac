const tiffinbox = WebClient.create("http://tiffinbox.test");
const template = new KafkaTemplate();

app.post("/orders/{dish}", (request) => {
  const dish = request.pathVariable("dish");
  // Publish the order, and ask how long it will take.
  return Mono.just(`${dish} is on its way`);
});

kafka.listener(
  {
    topics: "orders",
    groupId: "kitchen",
    properties: { "auto.offset.reset": "earliest" },
  },
  (record) => {
    // Send the order to the kitchen.
  },
);
