var tiffinBox = WebClient.create("http://tiffinbox.test");

Flux<Order> ordersOf(Customer customer) {
  return tiffinBox.get().uri("/users/{id}/orders", customer.id())
      .retrieve().bodyToFlux(Order.class);
}

tiffinBox.get().uri("/users/1")
    .retrieve()
    .bodyToMono(Customer.class)
    .flatMapMany(customer -> ordersOf(customer))
    .subscribe(order -> System.out.println(order.dish()));
