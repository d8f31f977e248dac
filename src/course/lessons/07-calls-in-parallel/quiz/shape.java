var tiffinbox = WebClient.create("http://tiffinbox.test");

Mono<String> ask(String path) {
  return tiffinbox.get().uri(path).retrieve().bodyToMono(String.class);
}

var customer = ask("/users/1");
var orders = ask("/users/1/orders");
var points = ask("/users/1/points");

Mono.zip(customer, orders.flatMap(found -> points))
    .elapsed()
    .subscribe(timed -> System.out.println(timed.getT1()));
