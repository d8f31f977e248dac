@RestController
class ReportController {
  String buildReport() throws InterruptedException {
    Thread.sleep(1000);
    return "The report";
  }

  @GetMapping("/report")
  Mono<String> report() {
    return Mono.fromCallable(this::buildReport)
        .subscribeOn(Schedulers.boundedElastic());
  }

  @GetMapping("/health")
  String health() {
    return "UP";
  }
}
