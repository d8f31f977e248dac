@RestController
class SummaryController {
  private final WebClient tiffinBox;

  SummaryController(WebClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  WebClient.ResponseSpec fetch(String path, int id, String requestId) {
    return tiffinBox.get().uri(path, id)
        .headers(headers -> {
          if (requestId != null) headers.set("X-Request-Id", requestId);
        })
        .retrieve();
  }

  @GetMapping("/summary/{id}")
  Mono<String> summary(@PathVariable int id,
      @RequestHeader(name = "X-Request-Id", required = false) String requestId) {
    return Mono.zip(
        fetch("/users/{id}", id, requestId).bodyToMono(Customer.class),
        fetch("/users/{id}/points", id, requestId).bodyToMono(Integer.class),
        (customer, points) -> customer.name() + " has " + points + " points");
  }
}
