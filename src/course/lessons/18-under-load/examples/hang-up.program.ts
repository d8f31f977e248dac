const tiffinBox = WebClient.create("http://tiffinbox.test");

function customerOf(id: number) {
  return tiffinBox
    .get()
    .uri("/users/{id}", id)
    .retrieve()
    .bodyToMono(Customer);
}

function cook(dish: string) {
  return tiffinBox
    .post()
    .uri("/kitchen/orders")
    .bodyValue({ dish, quantity: 1 })
    .retrieve()
    .bodyToMono(Order);
}

app.post("/order", () =>
  customerOf(1)
    .then(cook("Dal Rice"))
    .doOnNext(() => console.log("The order is placed"))
    .doOnCancel(() => console.log("Cancelled")),
);
