const ready = Sinks.many().multicast().directBestEffort<string>();

app.get("/bell", () => ready.asFlux().next());

app.post("/ready/{order}", (request) => {
  const order = request.pathVariable("order");
  const result = ready.tryEmitNext(order);
  return result.isSuccess() ? "Announced" : "Nobody is listening";
});
