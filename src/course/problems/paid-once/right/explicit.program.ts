const template = new KafkaTemplate({
  acks: "all",
  "enable.idempotence": true,
});

app.post("/payments/{id}", (request) => {
  const id = request.pathVariable("id");
  return Mono.fromFuture(
    () => template.send("payments", "till-1", id),
    true,
  )
    .timeout(Duration.ofSeconds(130))
    .thenReturn("paid " + id);
});
