// Fails with: counts retries, not calls
const kitchen = WebClient.create("http://tiffinbox.test/kitchen");

const menu = kitchen
  .get()
  .uri("/menu")
  .retrieve()
  .bodyToMono(listOf(String));
const eta = kitchen.get().uri("/eta").retrieve().bodyToMono(Number);

const sentence = (dishes: string[], minutes: number) =>
  `Today: ${dishes.join(", ")}. Delivery in ${minutes} minutes.`;

app.get("/order/preview", () =>
  Mono.zip(
    menu.retryWhen(Retry.fixedDelay(3, Duration.ofMillis(200))),
    eta,
  ).map((pair) => sentence(pair.getT1(), pair.getT2())),
);
