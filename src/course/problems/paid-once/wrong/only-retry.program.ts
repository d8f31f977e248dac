// Fails with: before a replica
const template = new KafkaTemplate({ acks: "1" });

app.post("/payments/{id}", (request) => {
  const id = request.pathVariable("id");
  return Mono.fromFuture(
    () => template.send("payments", "till-1", id),
    true,
  ).thenReturn("paid " + id);
});
