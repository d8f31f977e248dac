const users = WebClient.builder()
  .baseUrl("http://tiffinbox.test/users")
  .filter((call, next) => next.exchange(withId(call, MDC.get("id"))))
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
  if (id !== null) MDC.put("id", id);
  return chain.filter(exchange);
});
