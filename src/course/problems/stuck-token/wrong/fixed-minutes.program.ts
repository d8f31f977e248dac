// Fails with: ready in 12 minutes
let issued = 0;

app.post("/token", () =>
  Mono.just(`Token ${++issued}: ready in 35 minutes`),
);
