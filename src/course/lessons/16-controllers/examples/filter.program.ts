app.get("/beds", () => Mono.just("2 beds free"));

app.filter((exchange, chain) => {
  const key = exchange.getRequest().getHeaders().getFirst("X-Key");
  if (key !== null) return chain.filter(exchange);
  return Mono.error(
    new ResponseStatusException(HttpStatus.UNAUTHORIZED),
  );
});

app.exceptionHandler(ResponseStatusException, (error) => {
  console.log("The exception handler runs");
  return ProblemDetail.forStatus(error.getStatusCode());
});
