@RestController
class SummaryController {
  private final WebClient users;

  SummaryController(WebClient.Builder builder) {
    users = builder.baseUrl("http://tiffinbox.test/users")
        .filter((call, next) -> Mono.deferContextual(context ->
            next.exchange(withId(call, context.getOrDefault("id", null)))))
        .build();
  }

  ClientRequest withId(ClientRequest call, String id) {
    if (id == null) return call;
    return ClientRequest.from(call).header("X-Request-Id", id).build();
  }

  Mono<String> describe(Customer customer) {
    return users.get().uri("/{id}/points", customer.id())
        .retrieve().bodyToMono(Integer.class)
        .map(points -> customer.name() + " has " + points + " points");
  }

  @GetMapping("/summary/{id}")
  Mono<String> summary(@PathVariable int id) {
    return users.get().uri("/{id}", id)
        .retrieve().bodyToMono(Customer.class)
        .flatMap(this::describe);
  }
}

@Component
class RequestIds implements WebFilter {
  @Override
  public Mono<Void> filter(
      ServerWebExchange exchange, WebFilterChain chain) {
    var id = exchange.getRequest().getHeaders().getFirst("X-Request-Id");
    if (id == null) return chain.filter(exchange);
    return chain.filter(exchange).contextWrite(Context.of("id", id));
  }
}
