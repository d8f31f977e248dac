@RestController
class WaitController {
  @GetMapping("/wait")
  Mono<String> pause() {
    return Mono.delay(Duration.ofSeconds(1)).thenReturn("done");
  }
}
