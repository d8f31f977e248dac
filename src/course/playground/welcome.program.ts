const ratings = WebClient.create("http://cinego.test/ratings");

const starsOf = (film: string) =>
  ratings
    .get()
    .uri("/{film}", film)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => `${rating.movie}: ${rating.stars} stars`)
    .timeout(Duration.ofMillis(500))
    .onErrorReturn(`${film}: no answer in time`);

Flux.just("silent-orbit", "slow-film", "monsoon-express")
  .flatMap(starsOf)
  .subscribe((line) => console.log(line));
