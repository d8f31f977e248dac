const tiffinbox = WebClient.create("http://tiffinbox.test");

const customer = (id: number) =>
  tiffinbox
    .get()
    .uri("/users/{id}", id)
    .retrieve()
    .bodyToMono(Customer);

Flux.range(1, 12)
  .flatMap((id) => customer(id), 4)
  .count()
  .subscribe((count) => console.log(`${count} customers`));
