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
  return load;
});

app.post("/votes/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  return cinego
    .post()
    .uri("/{movie}/reviews", movie)
    .bodyValue(new Review("guest", 5))
    .retrieve()
    .toBodilessEntity()
    .thenReturn("thank you");
});
