const template = new KafkaTemplate();

app.post("/payments/{id}", (request) => {
  const id = request.pathVariable("id");
  return Mono.fromFuture(
    () => template.send("payments", "till-1", id),
    true,
  ).thenReturn("paid " + id);
});
