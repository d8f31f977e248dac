// Fails with: Status 200 and `dal`
const ready = Sinks.many().replay().latest<string>();

app.get("/bell", () => ready.asFlux().next());

app.post("/ready/{order}", (request) => {
  const order = request.pathVariable("order");
  if (ready.currentSubscriberCount() === 0)
    return "Nobody is listening";
  ready.tryEmitNext(order);
  return "Announced";
});
