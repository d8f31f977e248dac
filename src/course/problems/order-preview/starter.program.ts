const kitchen = WebClient.create("http://tiffinbox.test/kitchen");

const menu = kitchen
  .get()
  .uri("/menu")
  .retrieve()
  .bodyToMono(listOf(String));
const eta = kitchen.get().uri("/eta").retrieve().bodyToMono(Number);

app.get("/order/preview", () => {
  // Add the delivery time, and survive the menu's failures.
  return menu.map((dishes) => `Today: ${dishes.join(", ")}.`);
});
