// Fails with: before the broker had confirmed
const template = new KafkaTemplate();

app.post("/payments/{id}", (request) => {
  template.send("payments", "till-1", request.pathVariable("id"));
  return "paid " + request.pathVariable("id");
});
