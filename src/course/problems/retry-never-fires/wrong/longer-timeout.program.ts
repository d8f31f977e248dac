// Fails with: above the retry
const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/order/eta", () =>
  tiffinbox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number)
    .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(100)))
    .timeout(Duration.ofMillis(1200))
    .map((minutes) => `${minutes} minutes`)
    .onErrorReturn("Ask the driver"),
);
