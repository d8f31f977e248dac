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

async function sell(movie: string, title: string) {
  const booking = await book(movie, "asha", 1).block();
  return `Ticket ${booking.id} for ${title}`;
}

app.post("/ticket/{movie}", async (request) => {
  const movie = request.pathVariable("movie");
  const rating = await ratingOf(movie).block();
  if (rating.stars < 4) {
    return `We cannot recommend ${rating.movie}`;
  }
  return await sell(movie, rating.movie);
});
