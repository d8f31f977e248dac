const cinego = WebClient.create("http://cinego.test");

const rating = (movie: string) =>
  cinego
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);

Mono.zip(rating("silent-orbit"), rating("monsoon-express"))
  .then(rating("monsoon-express"))
  .subscribe();
