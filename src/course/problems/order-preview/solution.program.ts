const kitchen = WebClient.create("http://tiffinbox.test/kitchen");

const menu = kitchen
  .get()
  .uri("/menu")
  .retrieve()
  .bodyToMono(listOf(String));
const eta = kitchen.get().uri("/eta").retrieve().bodyToMono(Number);

app.get("/order/preview", () => {
  const twice = Retry.fixedDelay(2, Duration.ofMillis(200));
  return Mono.zip(menu.retryWhen(twice), eta).map((pair) => {
    const dishes = pair.getT1().join(", ");
    return `Today: ${dishes}. Delivery in ${pair.getT2()} minutes.`;
  });
});
