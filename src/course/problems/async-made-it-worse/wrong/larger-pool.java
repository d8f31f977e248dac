// Fails with: A larger pool only moves the limit
@Service
class Kitchen {
  private final RestClient tiffinBox;
  private final Executor pool = Executors.newFixedThreadPool(300);

  Kitchen(RestClient.Builder builder) {
    tiffinBox = builder.baseUrl("http://tiffinbox.test").build();
  }

  public CompletableFuture<String> waitingTime() {
    return CompletableFuture
        .supplyAsync(() -> tiffinBox.get().uri("/kitchen/eta")
            .retrieve().body(Integer.class), pool)
        .thenApply(minutes -> "Lunch in " + minutes + " minutes");
  }
}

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
