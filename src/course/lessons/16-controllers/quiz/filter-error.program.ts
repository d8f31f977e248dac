app.get("/menu", () => "Dal Rice");

app.filter((exchange, chain) => {
  if (exchange.getRequest().getPath().value() === "/menu") {
    return Mono.error(new IllegalStateException("closed"));
  }
  return chain.filter(exchange);
});

app.exceptionHandler(IllegalStateException, () =>
  ProblemDetail.forStatus(503),
);
