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

  Mono<String> greet(Customer customer) {
    var hello = "Hello " + customer.name();
    return Mono.fromCallable(() -> pointsOf(customer.id()))
        .subscribeOn(Schedulers.boundedElastic())
        .timeout(Duration.ofMillis(500))
        .map(points -> hello + ", you have " + points + " points")
        .onErrorReturn(hello);
  }

  @GetMapping("/greeting/{id}")
  Mono<String> greeting(@PathVariable int id) {
    return customerOf(id).flatMap(this::greet);
  }

  @GetMapping("/health")
  String health() {
    return "UP";
  }
}
