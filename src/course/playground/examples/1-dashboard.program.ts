const users = WebClient.create("http://tiffinbox.test/users/1");

const customer = users.get().retrieve().bodyToMono(Customer);
const orders = users
  .get()
  .uri("/orders")
  .retrieve()
  .bodyToFlux(Order)
  .count();
const points = users.get().uri("/points").retrieve().bodyToMono(Number);

// Pin this run. Then make the calls in turn, and compare the two.
Mono.zip(customer, orders, points).subscribe((all) => {
  console.log(`Customer: ${all.getT1().name}`);
  console.log(`Orders: ${all.getT2()}`);
  console.log(`Points: ${all.getT3()}`);
});
