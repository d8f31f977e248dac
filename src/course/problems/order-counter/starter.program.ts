const Lunch = record("Lunch", { dish: String, quantity: Number });

const tiffinBox = WebClient.create("http://tiffinbox.test");

function cook(dish: string, quantity: number) {
  return tiffinBox
    .post()
    .uri("/kitchen/orders")
    .bodyValue({ dish, quantity })
    .retrieve()
    .bodyToMono(Order);
}

app.post("/orders", (request) => {
  const lunch = request.body(Lunch);
  return Mono.just(`We do not serve ${lunch.dish} yet`);
});
