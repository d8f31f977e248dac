var users = WebClient.create("http://tiffinbox.test/users/1");

var customer = users.get().retrieve().bodyToMono(Customer.class);
var orders = users.get().uri("/orders").retrieve()
    .bodyToFlux(Order.class).count();
var points = users.get().uri("/points").retrieve()
    .bodyToMono(Integer.class);

// Pin this run. Then make the calls in turn, and compare the two.
Mono.zip(customer, orders, points).subscribe(all -> {
  System.out.println("Customer: " + all.getT1().name());
  System.out.println("Orders: " + all.getT2());
  System.out.println("Points: " + all.getT3());
});
