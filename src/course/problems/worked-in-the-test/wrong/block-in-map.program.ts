// Fails with: are blocking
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
  return ratingOf(movie).map(async (rating) => {
    if (rating.stars < 4) return `We cannot recommend ${rating.movie}`;
    const booking = await book(movie, "asha", 1).block();
    return `Ticket ${booking.id} for ${rating.movie}`;
  });
});
