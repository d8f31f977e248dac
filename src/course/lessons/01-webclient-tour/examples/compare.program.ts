const ratings = WebClient.create("http://cinego.test/ratings");

function scoreOf(movie: string) {
  return ratings
    .get()
    .uri("/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => `${rating.movie} ${rating.stars.toFixed(1)}`);
}

app.get("/cinema/compare/{a}/{b}", (request) => {
  const a = scoreOf(request.pathVariable("a"));
  const b = scoreOf(request.pathVariable("b"));
  const both = Mono.zip(a, b);
  return both.map((pair) => `${pair.getT1()} vs ${pair.getT2()}`);
});
