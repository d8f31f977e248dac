@Configuration
class Errors {
  @Bean
  DefaultErrorHandler errorHandler(KafkaTemplate<String, String> template) {
    return new DefaultErrorHandler();
  }
}

@Component
class Kitchen {
  private final WebClient kitchen;

  Kitchen(WebClient.Builder builder) {
    kitchen = builder.baseUrl("http://tiffinbox.test").build();
  }

  @KafkaListener(topics = "orders", groupId = "kitchen")
  void onOrder(String dish) {
    if (dish.equals("Pizza")) {
      throw new IllegalArgumentException("not on the menu");
    }
    cook(dish).block();
  }

  private Mono<?> cook(String dish) {
    return kitchen.post()
        .uri("/kitchen/orders")
        .bodyValue(new OrderRequest(dish, 1))
        .retrieve()
        .toBodilessEntity()
        .timeout(Duration.ofSeconds(1));
  }
}

// The shop. Leave it as it is.
@RestController
class Shop {
  private final KafkaTemplate<String, String> template;

  Shop(KafkaTemplate<String, String> template) {
    this.template = template;
  }

  @PostMapping("/orders/{dish}")
  void order(@PathVariable String dish) {
    template.send("orders", dish, dish);
  }
}
