function describe() {
  return Mono.deferContextual((context) =>
    Mono.just(`MDC: ${MDC.get("id")}, Context: ${context.get("id")}`),
  );
}

app.get("/trace/{id}", (request) => {
  const id = request.pathVariable("id");
  MDC.put("id", id);
  return Mono.delay(Duration.ofMillis(50))
    .then(describe())
    .contextWrite(Context.of("id", id));
});
