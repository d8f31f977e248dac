// Fails with: within 130 ms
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
  return cache
    .get(movie)
    .timeout(Duration.ofMillis(50))
    .onErrorComplete()
    .switchIfEmpty(
      load.delayUntil((text) =>
        cache
          .set(movie, text, Duration.ofMinutes(5))
          .timeout(Duration.ofMillis(50))
          .onErrorComplete(),
      ),
    );
});

app.post("/votes/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  return cinego
    .post()
    .uri("/{movie}/reviews", movie)
    .bodyValue(new Review("guest", 5))
    .retrieve()
    .toBodilessEntity()
    .then(cache.delete(movie).onErrorComplete())
    .thenReturn("thank you");
});
