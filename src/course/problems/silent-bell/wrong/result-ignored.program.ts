// Fails with: Status 200 and `Nobody is listening`
const ready = Sinks.many().multicast().directBestEffort<string>();

app.get("/bell", () => ready.asFlux().next());

app.post("/ready/{order}", (request) => {
  const order = request.pathVariable("order");
  ready.tryEmitNext(order);
  return "Announced";
});
