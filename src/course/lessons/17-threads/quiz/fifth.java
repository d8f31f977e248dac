@RestController
class ReportController {
  @GetMapping("/report")
  Mono<String> report() {
    return Mono.fromCallable(() -> {
      Thread.sleep(100);
      return "done";
    });
  }
}
