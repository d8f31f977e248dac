// Fails with: the token that you bought
const cineGo = WebClient.create("http://cinego.test");
const titles = new Map<string, string>();

const Token = record("Token", { token: String });

function buyToken() {
  return cineGo
    .post()
    .uri("/tokens")
    .retrieve()
    .bodyToMono(Token)
    .toFuture();
}

function fetchTitle(movie: string) {
  return Mono.fromFuture(() => buyToken())
    .flatMap((bought) =>
      cineGo
        .get()
        .uri("/ratings/{movie}", movie)
        .header("Authorization", `Bearer cinego-token`)
        .retrieve()
        .bodyToMono(Rating),
    )
    .map((rating) => rating.movie)
    .doOnNext((title) => titles.set(movie, title));
}

app.get("/title/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  return Mono.justOrEmpty(titles.get(movie)).switchIfEmpty(
    fetchTitle(movie),
  );
});
