const users = WebClient.builder()
  .baseUrl("http://tiffinbox.test/users")
  .filter((call, next) =>
    Mono.deferContextual((context) =>
      next.exchange(withId(call, context.getOrDefault("id", null))),
    ),
  )
  .build();

function withId(call: ClientRequest, id: string | null) {
  if (id === null) return call;
  return ClientRequest.from(call).header("X-Request-Id", id).build();
}

function describe(customer: Customer) {
  return users
    .get()
    .uri("/{id}/points", customer.id)
    .retrieve()
    .bodyToMono(Number)
    .map((points) => `${customer.name} has ${points} points`);
}

app.get("/summary/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return users
    .get()
    .uri("/{id}", id)
    .retrieve()
    .bodyToMono(Customer)
    .flatMap(describe);
});

app.filter((exchange, chain) => {
  const id = exchange
    .getRequest()
    .getHeaders()
    .getFirst("X-Request-Id");
  if (id === null) return chain.filter(exchange);
  return chain.filter(exchange).contextWrite(Context.of("id", id));
});
