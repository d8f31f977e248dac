const tiffinbox = WebClient.create("http://tiffinbox.test");

const http = HttpClient.create().responseTimeout(
  Duration.ofMillis(400),
);
const kitchen = tiffinbox
  .mutate()
  .clientConnector(new ReactorClientHttpConnector(http))
  .build();

app.get("/order/eta", () =>
  kitchen
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .bodyToMono(Number)
    .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(100)))
    .timeout(Duration.ofMillis(1200))
    .map((minutes) => `${minutes} minutes`)
    .onErrorReturn("Ask the driver"),
);
