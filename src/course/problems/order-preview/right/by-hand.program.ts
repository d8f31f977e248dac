const kitchen = WebClient.create("http://tiffinbox.test/kitchen");

const menu = kitchen
  .get()
  .uri("/menu")
  .retrieve()
  .bodyToMono(listOf(String));
const eta = kitchen.get().uri("/eta").retrieve().bodyToMono(Number);

const sentence = (dishes: string[], minutes: number) =>
  `Today: ${dishes.join(", ")}. Delivery in ${minutes} minutes.`;

const menuAfterPause = Mono.delay(Duration.ofMillis(200)).flatMap(
  () => menu,
);
const patientMenu = menu
  .onErrorResume(() => menuAfterPause)
  .onErrorResume(() => menuAfterPause);

app.get("/order/preview", () =>
  patientMenu
    .zipWith(eta)
    .map((pair) => sentence(pair.getT1(), pair.getT2())),
);
