@RestController
class ReportController {
  String buildReport() throws InterruptedException {
    Thread.sleep(1000);
    return "Built on " + Thread.currentThread().getName();
  }

  @GetMapping("/report")
  Mono<String> report() throws InterruptedException {
    return Mono.just(buildReport())
        .subscribeOn(Schedulers.boundedElastic());
  }
}
