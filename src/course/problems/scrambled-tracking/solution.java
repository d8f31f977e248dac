@Configuration
class Topics {
  @Bean
  NewTopic tracking() {
    return TopicBuilder.name("tracking").partitions(3).build();
  }
}

@RestController
class TrackingController {
  private final KafkaTemplate<String, String> template;

  TrackingController(KafkaTemplate<String, String> template) {
    this.template = template;
  }

  @PostMapping("/tracking/{order}/{status}")
  void track(@PathVariable String order, @PathVariable String status) {
    template.send("tracking", order, order + " " + status);
  }
}
