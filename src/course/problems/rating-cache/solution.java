@RestController
class VoteController {
  private final WebClient cinego;
  private final ReactiveValueOperations<String, String> cache;

  VoteController(
      WebClient.Builder builder, ReactiveStringRedisTemplate redis) {
    cinego = builder.baseUrl("http://cinego.test/ratings").build();
    cache = redis.opsForValue();
  }

  @GetMapping("/votes/{movie}")
  Mono<String> votes(@PathVariable String movie) {
    Mono<String> load = cinego.get()
        .uri("/{movie}", movie)
        .retrieve()
        .bodyToMono(Rating.class)
        .map(rating -> rating.votes() + " votes");
    String key = "votes:" + movie;
    return optional(cache.get(key))
        .switchIfEmpty(load.delayUntil(text ->
            optional(cache.set(key, text, Duration.ofMinutes(5)))));
  }

  @PostMapping("/votes/{movie}")
  Mono<String> vote(@PathVariable String movie) {
    return cinego.post()
        .uri("/{movie}/reviews", movie)
        .bodyValue(new Review("guest", 5))
        .retrieve()
        .toBodilessEntity()
        .then(optional(cache.delete("votes:" + movie)))
        .thenReturn("thank you");
  }

  private static <T> Mono<T> optional(Mono<T> command) {
    return command.timeout(Duration.ofMillis(50)).onErrorComplete();
  }
}
