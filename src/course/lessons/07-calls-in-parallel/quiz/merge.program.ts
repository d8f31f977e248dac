const cinego = WebClient.create("http://cinego.test");

const title = (movie: string) =>
  cinego
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => rating.movie);

Flux.merge(title("monsoon-express"), title("ghost"))
  .onErrorReturn("Unknown")
  .subscribe((line) => console.log(line));
