const template = new KafkaTemplate({ acks: "1" });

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
