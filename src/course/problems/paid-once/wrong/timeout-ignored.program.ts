// Fails with: answered before the broker
const template = new KafkaTemplate();

app.post("/payments/{id}", (request) => {
  const id = request.pathVariable("id");
  return Mono.fromFuture(
    () => template.send("payments", "till-1", id),
    true,
  )
    .timeout(Duration.ofMillis(50))
    .onErrorComplete()
    .thenReturn("paid " + id);
});
