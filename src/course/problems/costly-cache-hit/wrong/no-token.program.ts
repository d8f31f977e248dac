// Fails with: The service got nothing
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
  if (titles.has(movie)) return titles.get(movie);
  await buyToken();
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => rating.movie)
    .doOnNext((title) => titles.set(movie, title));
});
