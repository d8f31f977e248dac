const ready = Sinks.many().multicast().onBackpressureBuffer<string>();

app.get("/bell", () => ready.asFlux().next());

app.post("/ready/{order}", (request) => {
  const order = request.pathVariable("order");
  ready.tryEmitNext(order);
  return "Announced";
});
