@Configuration
class BoxOffice {
  private final WebClient cinego;

  BoxOffice(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @Bean
  NewTopic tickets() {
    return TopicBuilder.name("tickets").partitions(2).build();
  }

  @KafkaListener(topics = "tickets", groupId = "box-office")
  void book(ConsumerRecord<String, String> record) {
    cinego.post()
        .uri("/bookings")
        .header("Idempotency-Key",
            record.topic() + "-" + record.partition() + "@" + record.offset())
        .bodyValue(new BookingRequest(record.value(), record.key(), 1))
        .retrieve()
        .toBodilessEntity()
        .block(Duration.ofSeconds(1));
  }
}

// The website. Leave it as it is.
@RestController
class Website {
  private final KafkaTemplate<String, String> template;

  Website(KafkaTemplate<String, String> template) {
    this.template = template;
  }

  @PostMapping("/tickets/{user}/{movie}")
  void buy(@PathVariable String user, @PathVariable String movie) {
    template.send("tickets", user, movie);
  }
}
