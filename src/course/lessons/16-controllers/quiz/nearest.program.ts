app.get("/eta", () => Mono.error(new IllegalStateException("closed")));

app.exceptionHandler(RuntimeException, () =>
  ProblemDetail.forStatus(502),
);

app.exceptionHandler(IllegalStateException, () =>
  ProblemDetail.forStatus(503),
);
