const ratings = WebClient.create("http://cinego.test/ratings");

app.get("/cinema/top", () =>
  ratings
    .get()
    .retrieve()
    .bodyToFlux(Rating)
    .take(2)
    .map((rating) => rating.movie)
    .collectList(),
);
