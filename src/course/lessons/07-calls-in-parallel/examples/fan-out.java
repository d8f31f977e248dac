var tiffinbox = WebClient.create("http://tiffinbox.test");

Mono<Customer> customer(int id) {
  return tiffinbox.get().uri("/users/{id}", id)
      .retrieve().bodyToMono(Customer.class);
}

Flux.range(1, 12)
    .flatMap(id -> customer(id), 4)
    .count()
    .subscribe(count -> System.out.println(count + " customers"));
