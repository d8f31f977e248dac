// Fails with: Ticket 3
const cineGo = WebClient.create("http://cinego.test");

function ratingOf(movie: string) {
  return cineGo
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating);
}

function book(movie: string, user: string, seats: number) {
  return cineGo
    .post()
    .uri("/bookings")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
}

function sell(movie: string, title: string) {
  book(movie, "asha", 1).subscribe();
  return Mono.just(`Ticket 2 for ${title}`);
}

app.post("/ticket/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  return ratingOf(movie).flatMap((rating) =>
    rating.stars < 4
      ? Mono.just(`We cannot recommend ${rating.movie}`)
      : sell(movie, rating.movie),
  );
});
