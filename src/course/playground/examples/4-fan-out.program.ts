const users = WebClient.create("http://tiffinbox.test/users");

const customerOf = (id: number) =>
  users.get().uri("/{id}", id).retrieve().bodyToMono(Customer);

// The 4 limits the calls in flight. Without it, the limit is 256.
Flux.range(1, 10)
  .flatMap((id) => customerOf(id), 4)
  .subscribe((customer) => console.log(customer.name));
