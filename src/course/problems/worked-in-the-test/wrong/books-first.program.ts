// Fails with: Book only after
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

app.post("/ticket/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  return ratingOf(movie).zipWith(
    book(movie, "asha", 1),
    (rating, booking) =>
      rating.stars < 4
        ? `We cannot recommend ${rating.movie}`
        : `Ticket ${booking.id} for ${rating.movie}`,
  );
});
