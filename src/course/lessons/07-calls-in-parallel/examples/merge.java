var tiffinbox = WebClient.create("http://tiffinbox.test");

var greeting = tiffinbox.get().uri("/users/{id}", 1)
    .retrieve().bodyToMono(Customer.class)
    .map(customer -> "Hello, " + customer.name());
var balance = tiffinbox.get().uri("/users/{id}/points", 1)
    .retrieve().bodyToMono(Integer.class)
    .map(points -> "You have " + points + " points");

Flux.merge(greeting, balance)
    .subscribe(line -> System.out.println(line));
