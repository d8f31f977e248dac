@RestController
class EtaController {
  @GetMapping("/eta")
  Mono<String> eta() {
    return Mono.error(new IllegalStateException("closed"));
  }
}

@RestControllerAdvice
class Errors {
  @ExceptionHandler
  ProblemDetail wide(RuntimeException error) {
    return ProblemDetail.forStatus(502);
  }

  @ExceptionHandler
  ProblemDetail narrow(IllegalStateException error) {
    return ProblemDetail.forStatus(503);
  }
}
