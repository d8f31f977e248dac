// Fails with: It took 1100 ms
const cinego = WebClient.create("http://cinego.test");

const planA = cinego
  .get()
  .uri("/ratings/silent-orbit")
  .retrieve()
  .bodyToMono(Rating)
  .map((rating) => `Tonight: ${rating.movie}`);
const planB = cinego
  .get()
  .uri("/ratings")
  .retrieve()
  .bodyToMono(listOf(Rating))
  .map((ratings) => `Top rated: ${ratings[0].movie}`);

app.get("/cinema/banner", () =>
  planA
    .timeout(Duration.ofMillis(300))
    .onErrorResume(() => planB.timeout(Duration.ofMillis(800)))
    .onErrorReturn("Welcome"),
);
