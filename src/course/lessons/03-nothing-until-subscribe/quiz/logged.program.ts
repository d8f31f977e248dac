const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

app.get("/title/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  const title = ratingOf(movie).map((rating) => rating.movie);
  title.doOnNext(console.log);
  return title;
});
