var tiffinbox = WebClient.create("http://tiffinbox.test");

Mono<Order> place() {
  return tiffinbox.post().uri("/kitchen/orders")
      .bodyValue(new OrderRequest("Dal Rice", 1))
      .retrieve().bodyToMono(Order.class);
}

Flux.range(1, 22)
    .flatMap(n -> place())
    .count()
    .subscribe(
        count -> System.out.println(count + " placed"),
        error -> System.out.println(error.getMessage()));
