// Fails with: Your endpoint sent 2
const cineGo = WebClient.create("http://cinego.test");
const titles = new Map<string, string>();

const Token = record("Token", { token: String });

async function buyToken() {
  const bought = await cineGo
    .post()
    .uri("/tokens")
    .retrieve()
    .bodyToMono(Token)
    .block();
  return bought.token;
}

async function fetchTitle(movie: string) {
  const token = await buyToken();
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .header("Authorization", `Bearer ${token}`)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => rating.movie)
    .doOnNext((title) => titles.set(movie, title));
}

app.get("/title/{movie}", async (request) => {
  const movie = request.pathVariable("movie");
  const fetched = await fetchTitle(movie);
  return Mono.justOrEmpty(titles.get(movie)).switchIfEmpty(
    Mono.defer(() => fetched),
  );
});
