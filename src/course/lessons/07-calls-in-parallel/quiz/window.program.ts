const cinego = WebClient.create("http://cinego.test");

const rating = (movie: string) =>
  cinego
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);

Flux.just("silent-orbit", "monsoon-express", "monsoon-express")
  .flatMap((movie) => rating(movie), 2)
  .subscribe();
