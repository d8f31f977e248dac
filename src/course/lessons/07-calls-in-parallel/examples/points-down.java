var tiffinbox = WebClient.create("http://tiffinbox.test");

var customer = tiffinbox.get().uri("/users/{id}", 1)
    .retrieve().bodyToMono(Customer.class);
var orders = tiffinbox.get().uri("/users/{id}/orders", 1)
    .retrieve().bodyToFlux(Order.class).count();
var points = tiffinbox.get().uri("/users/{id}/points", 1)
    .retrieve().bodyToMono(Integer.class);

Mono.zip(customer, orders, points)
    .map(all -> all.getT1().name() + ": " + all.getT3() + " points")
    .onErrorReturn("No page today")
    .subscribe(page -> System.out.println(page));
