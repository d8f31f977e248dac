record Lunch(String dish, Integer quantity) {
  boolean makesSense() {
    return dish != null && !dish.isBlank() && quantity != null && quantity >= 1 && quantity <= 10;
  }
}

@Configuration
class Routes {
  @Bean
  RouterFunction<ServerResponse> router(WebClient.Builder builder) {
    WebClient kitchen = builder.baseUrl("http://tiffinbox.test/kitchen").build();
    return RouterFunctions.route()
        .POST("/orders", request -> request.bodyToMono(Lunch.class)
            .filter(Lunch::makesSense)
            .flatMap(lunch -> kitchen.post().uri("/orders")
                .bodyValue(new OrderRequest(lunch.dish(), lunch.quantity()))
                .retrieve().bodyToMono(Order.class))
            .flatMap(order -> ServerResponse.created(URI.create("/orders/" + order.id())).bodyValue(order))
            .switchIfEmpty(ServerResponse.badRequest().build()))
        .build();
  }
}
