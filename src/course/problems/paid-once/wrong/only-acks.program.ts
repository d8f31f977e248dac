// Fails with: second call of `send`
const template = new KafkaTemplate({ acks: "all" });

app.post("/payments/{id}", (request) => {
  const id = request.pathVariable("id");
  return Mono.fromFuture(
    () => template.send("payments", "till-1", id),
    true,
  )
    .timeout(Duration.ofMillis(50))
    .retry(3)
    .thenReturn("paid " + id);
});
