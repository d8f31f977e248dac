const tiffinbox = WebClient.create("http://tiffinbox.test");

const ask = (path: string) =>
  tiffinbox.get().uri(path).retrieve().bodyToMono(String);

const customer = ask("/users/1");
const orders = ask("/users/1/orders");
const points = ask("/users/1/points");

Mono.zip(
  customer,
  orders.flatMap(() => points),
)
  .elapsed()
  .subscribe((timed) => console.log(timed.getT1()));
