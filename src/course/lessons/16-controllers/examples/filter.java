@RestController
class BedController {
  @GetMapping("/beds")
  Mono<String> beds() {
    return Mono.just("2 beds free");
  }
}

@Component
class KeyFilter implements WebFilter {
  @Override
  public Mono<Void> filter(
      ServerWebExchange exchange, WebFilterChain chain) {
    var key = exchange.getRequest().getHeaders().getFirst("X-Key");
    if (key != null) return chain.filter(exchange);
    return Mono.error(
        new ResponseStatusException(HttpStatus.UNAUTHORIZED));
  }
}

@RestControllerAdvice
class Errors {
  @ExceptionHandler
  ProblemDetail refused(ResponseStatusException error) {
    System.out.println("The exception handler runs");
    return ProblemDetail.forStatus(error.getStatusCode());
  }
}
