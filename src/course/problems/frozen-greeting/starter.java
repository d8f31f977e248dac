@RestController
class GreetingController {
  private final WebClient tiffinBox;
  private final RestTemplate loyalty = new RestTemplate();

  GreetingController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  Mono<Customer> customerOf(int id) {
    return tiffinBox.get().uri("/users/{id}", id)
        .retrieve().bodyToMono(Customer.class);
  }

  int pointsOf(int id) {
    return loyalty.getForObject(
        "http://tiffinbox.test/users/{id}/points", Integer.class, id);
  }

  @GetMapping("/greeting/{id}")
  Mono<String> greeting(@PathVariable int id) {
    return customerOf(id).map(customer -> {
      int points = pointsOf(customer.id());
      return "Hello " + customer.name() + ", you have " + points + " points";
    });
  }

  @GetMapping("/health")
  String health() {
    return "UP";
  }
}
