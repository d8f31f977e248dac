const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

app.get("/title/{movie}", async (request) => {
  const movie = request.pathVariable("movie");
  try {
    return await ratingOf(movie)
      .map((rating) => rating.movie)
      .block();
  } catch (error) {
    if (!(error instanceof HttpClientErrorException)) throw error;
    return "Coming soon";
  }
});
