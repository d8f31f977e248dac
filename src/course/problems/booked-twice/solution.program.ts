const cineGo = WebClient.create("http://cinego.test");

function book(movie: string, user: string, seats: number) {
  return cineGo
    .post()
    .uri("/bookings")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
}

app.post("/tickets/{movie}/{user}/{seats}", (request) => {
  const movie = request.pathVariable("movie");
  const user = request.pathVariable("user");
  const seats = request.pathVariable("seats", Number);
  return book(movie, user, seats)
    .doOnNext((made) => console.log(`Sold booking ${made.id}`))
    .map(
      (made) =>
        `Booking ${made.id}: ${made.seats} seats for ${made.user}`,
    );
});
