// Fails with: build the sentence from the kitchen's two answers
app.get("/order/preview", () =>
  Mono.just("Today: Dal Rice, Paneer Thali. Delivery in 35 minutes."),
);
