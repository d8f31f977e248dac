const cinego = WebClient.create("http://cinego.test");

const line = (film: string) =>
  cinego
    .get()
    .uri("/ratings/{film}", film)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => `${film}: ${rating.votes}`);

app.get("/cinema/watchlist", (request) =>
  Flux.fromIterable(request.requestParam("films").split(","))
    .flatMapSequential((film) => line(film))
    .reduce((list, next) => `${list}, ${next}`),
);
