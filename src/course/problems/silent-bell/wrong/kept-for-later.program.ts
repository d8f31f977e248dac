// Fails with: must not be kept
const ready = Sinks.many()
  .multicast()
  .onBackpressureBuffer<string>(256, false);

app.get("/bell", () => ready.asFlux().next());

app.post("/ready/{order}", (request) => {
  const order = request.pathVariable("order");
  const listeners = ready.currentSubscriberCount();
  ready.tryEmitNext(order);
  return listeners > 0 ? "Announced" : "Nobody is listening";
});
