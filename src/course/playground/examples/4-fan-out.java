var users = WebClient.create("http://tiffinbox.test/users");

Mono<Customer> customerOf(int id) {
  return users.get().uri("/{id}", id)
      .retrieve().bodyToMono(Customer.class);
}

// The 4 limits the calls in flight. Without it, the limit is 256.
Flux.range(1, 10)
    .flatMap(id -> customerOf(id), 4)
    .subscribe(customer -> System.out.println(customer.name()));
