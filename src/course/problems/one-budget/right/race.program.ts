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
  Mono.firstWithSignal(
    planA
      .timeout(Duration.ofMillis(300))
      .onErrorResume(() => planB.onErrorReturn("Welcome")),
    Mono.delay(Duration.ofMillis(800)).thenReturn("Welcome"),
  ),
);
