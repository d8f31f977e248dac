@Service
class Kitchen {
  private final RestClient tiffinBox;

  Kitchen(RestClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  @Async
  public CompletableFuture<String> waitingTime() {
    Integer minutes = tiffinBox.get().uri("/kitchen/eta")
        .retrieve().body(Integer.class);
    return CompletableFuture.completedFuture(
        "Lunch in " + minutes + " minutes");
  }
}

@Configuration
@EnableAsync
class AsyncSettings {}

@RestController
class WaitController {
  private final Kitchen kitchen;

  WaitController(Kitchen kitchen) {
    this.kitchen = kitchen;
  }

  @GetMapping("/wait")
  CompletableFuture<String> waitingTime() {
    return kitchen.waitingTime();
  }

  @GetMapping("/health")
  String health() {
    return "UP";
  }
}
