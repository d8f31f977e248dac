const tiffinbox = WebClient.create("http://tiffinbox.test");

const ask = (path: string) => tiffinbox.get().uri(path, 1).retrieve();

const customer = ask("/users/{id}").bodyToMono(Customer);
const orders = ask("/users/{id}/orders").bodyToFlux(Order).count();
const points = ask("/users/{id}/points").bodyToMono(Number);

Mono.zip(customer, orders, points).subscribe((all) => {
  const { name } = all.getT1();
  console.log(`${name}: ${all.getT2()} orders, ${all.getT3()} points`);
});
