const tiffinbox = WebClient.create("http://tiffinbox.test");

const twice = Retry.fixedDelay(
  2,
  Duration.ofMillis(100),
).onRetryExhaustedThrow((_spec, signal) => signal.failure());

app.get("/menu/today", () =>
  tiffinbox
    .get()
    .uri("/kitchen/menu")
    .retrieve()
    .bodyToMono(listOf(String))
    .retryWhen(twice)
    .map((dishes) => dishes.join(", "))
    .onErrorReturn(
      WebClientResponseException.ServiceUnavailable,
      "The kitchen is busy",
    ),
);
