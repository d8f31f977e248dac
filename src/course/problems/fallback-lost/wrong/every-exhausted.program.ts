// Fails with: real fault
const tiffinbox = WebClient.create("http://tiffinbox.test");

const twice = Retry.fixedDelay(2, Duration.ofMillis(100));

app.get("/menu/today", () =>
  tiffinbox
    .get()
    .uri("/kitchen/menu")
    .retrieve()
    .bodyToMono(listOf(String))
    .retryWhen(twice)
    .map((dishes) => dishes.join(", "))
    .onErrorReturn(
      (error) => Exceptions.isRetryExhausted(error),
      "The kitchen is busy",
    ),
);
