@RestController
class CinemaController {
  private final WebClient cinego;

  CinemaController(WebClient.Builder builder) {
    cinego = builder.baseUrl("http://cinego.test").build();
  }

  @PostMapping("/cinema/tickets/{movie}")
  Mono<ResponseEntity<Void>> book(
      @PathVariable String movie,
      @RequestParam int seats,
      @RequestHeader("X-User") String user,
      @RequestHeader("X-Request-Id") String requestId) {
    // Book the seats with CineGo.
    return Mono.just(ResponseEntity.ok().build());
  }
}
