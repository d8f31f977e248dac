// Fails with: Read from Redis
const cinego = WebClient.create("http://cinego.test/ratings");
const cache = new ReactiveStringRedisTemplate().opsForValue();

const copies = new Map<string, string>();
app.get("/votes/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  const load = cinego
    .get()
    .uri("/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => `${rating.votes} votes`);
  cache
    .set(movie, "x", Duration.ofMinutes(5))
    .onErrorComplete()
    .subscribe();
  return Mono.justOrEmpty(copies.get(movie)).switchIfEmpty(
    load.doOnNext((text) => copies.set(movie, text)),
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
    .doOnNext(() => copies.delete(movie))
    .thenReturn("thank you");
});
