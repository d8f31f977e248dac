@RestController
class ReportController {
  String buildReport() throws InterruptedException {
    Thread.sleep(1000);
    return "The report";
  }

  @GetMapping("/report")
  String report() throws InterruptedException {
    return buildReport();
  }

  @GetMapping("/health")
  String health() {
    return "UP";
  }
}
