// Fails with: Neither call needs the other's answer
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
  menu
    .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200)))
    .flatMap((dishes) =>
      eta.map((minutes) => sentence(dishes, minutes)),
    ),
);
