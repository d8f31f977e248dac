// Fails with: second call of `send`
const template = new KafkaTemplate({ "enable.idempotence": false });

app.post("/payments/{id}", (request) => {
  const id = request.pathVariable("id");
  return Mono.fromFuture(
    () => template.send("payments", "till-1", id),
    true,
  ).thenReturn("paid " + id);
});
