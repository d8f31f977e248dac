const kitchen = WebClient.create("http://tiffinbox.test/kitchen");

const menu = kitchen
  .get()
  .uri("/menu")
  .retrieve()
  .bodyToMono(listOf(String));
const eta = kitchen.get().uri("/eta").retrieve().bodyToMono(Number);

const sentence = (dishes: string[], minutes: number) =>
  `Today: ${dishes.join(", ")}. Delivery in ${minutes} minutes.`;

app.get("/order/preview", async () => {
  const pair = await Mono.zip(
    eta,
    menu.retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200))),
  )
    .timeout(Duration.ofSeconds(5))
    .block();
  return sentence(pair.getT2(), pair.getT1());
});
