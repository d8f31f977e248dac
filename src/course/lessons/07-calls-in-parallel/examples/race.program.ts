const cinego = WebClient.create("http://cinego.test");

const direct = cinego
  .get()
  .uri("/ratings/slow-film")
  .retrieve()
  .bodyToMono(Rating);
const fromList = cinego
  .get()
  .uri("/ratings")
  .retrieve()
  .bodyToFlux(Rating)
  .filter((rating) => rating.movie === "Slow Film")
  .singleOrEmpty();

Mono.firstWithValue(direct, fromList).subscribe((rating) =>
  console.log(`${rating.votes} votes`),
);
