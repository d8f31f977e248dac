@RestController
class PaymentController {
  private final KafkaTemplate<String, String> template;

  PaymentController(KafkaTemplate<String, String> template) {
    this.template = template;
  }

  @PostMapping("/payments/{id}")
  Mono<String> pay(@PathVariable String id) {
    return Mono.fromFuture(
            () -> template.send("payments", "till-1", id), true)
        .thenReturn("paid " + id);
  }
}
