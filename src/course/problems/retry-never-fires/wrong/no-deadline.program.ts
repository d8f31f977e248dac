// Fails with: It took 1400 ms
const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/order/eta", () =>
  tiffinbox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number)
    .timeout(Duration.ofMillis(400))
    .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(100)))
    .map((minutes) => `${minutes} minutes`)
    .onErrorReturn("Ask the driver"),
);
