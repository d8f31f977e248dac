// Fails with: not the whole chain
const cinego = WebClient.create("http://cinego.test/ratings");
const cache = new ReactiveStringRedisTemplate().opsForValue();

app.get("/votes/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  const load = cinego
    .get()
    .uri("/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => `${rating.votes} votes`);
  const key = "votes:" + movie;
  const keep = (text: string) =>
    optional(cache.set(key, text, Duration.ofMinutes(5)));
  return optional(cache.get(key))
    .switchIfEmpty(load.delayUntil(keep))
    .onErrorComplete();
});

app.post("/votes/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  return cinego
    .post()
    .uri("/{movie}/reviews", movie)
    .bodyValue(new Review("guest", 5))
    .retrieve()
    .toBodilessEntity()
    .then(optional(cache.delete("votes:" + movie)))
    .thenReturn("thank you");
});

function optional<T>(command: Mono<T>) {
  return command.timeout(Duration.ofMillis(50)).onErrorComplete();
}
