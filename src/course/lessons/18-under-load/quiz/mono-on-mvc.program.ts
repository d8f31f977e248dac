app.get("/wait", () =>
  Mono.delay(Duration.ofSeconds(1)).thenReturn("done"),
);
