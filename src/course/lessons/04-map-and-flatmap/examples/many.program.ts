const tiffinBox = WebClient.create("http://tiffinbox.test");

function ordersOf(customer: Customer) {
  return tiffinBox
    .get()
    .uri("/users/{id}/orders", customer.id)
    .retrieve()
    .bodyToFlux(Order);
}

tiffinBox
  .get()
  .uri("/users/1")
  .retrieve()
  .bodyToMono(Customer)
  .flatMapMany((customer) => ordersOf(customer))
  .subscribe((order) => console.log(order.dish));
