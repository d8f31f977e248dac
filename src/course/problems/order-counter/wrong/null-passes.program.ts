// Fails with: pass a missing value
const Lunch = record("Lunch", { dish: String, quantity: Number });
const rules = { dish: NotBlank(), quantity: [Min(1), Max(10)] };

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
  const lunch = Valid(request.body(Lunch), rules);
  return cook(lunch.dish, lunch.quantity).map((order) =>
    ResponseEntity.created(URI.create(`/orders/${order.id}`)).body(
      order,
    ),
  );
});
