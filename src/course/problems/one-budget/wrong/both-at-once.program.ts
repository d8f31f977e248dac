// Fails with: only when A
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
  Flux.mergeSequential(
    planA.timeout(Duration.ofMillis(300)).onErrorComplete(),
    planB,
  )
    .next()
    .timeout(Duration.ofMillis(800))
    .onErrorReturn("Welcome"),
);
