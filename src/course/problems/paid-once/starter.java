@RestController
class PaymentController {
  private final KafkaTemplate<String, String> template;

  PaymentController(ProducerFactory<String, String> factory) {
    template = new KafkaTemplate<>(factory, Map.of("acks", "1"));
  }

  @PostMapping("/payments/{id}")
  Mono<String> pay(@PathVariable String id) {
    return Mono.fromFuture(
            () -> template.send("payments", "till-1", id), true)
        .timeout(Duration.ofMillis(50))
        .retry(3)
        .thenReturn("paid " + id);
  }
}
