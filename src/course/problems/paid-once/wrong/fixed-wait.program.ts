// Fails with: not for a fixed time
const template = new KafkaTemplate();

app.post("/payments/{id}", (request) => {
  const id = request.pathVariable("id");
  template.send("payments", "till-1", id);
  return Mono.delay(Duration.ofMillis(500)).thenReturn("paid " + id);
});
