@RestController
class MenuController {
  @GetMapping("/menu")
  String menu() {
    return "Dal Rice";
  }
}

@Component
class OpeningHours implements WebFilter {
  @Override
  public Mono<Void> filter(
      ServerWebExchange exchange, WebFilterChain chain) {
    if (exchange.getRequest().getPath().value().equals("/menu")) {
      return Mono.error(new IllegalStateException("closed"));
    }
    return chain.filter(exchange);
  }
}

@RestControllerAdvice
class Errors {
  @ExceptionHandler
  ProblemDetail closed(IllegalStateException error) {
    return ProblemDetail.forStatus(503);
  }
}
