// Fails with: Each subscription is a new POST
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
  const booking = book(movie, user, seats);
  const heading = booking
    .doOnNext((made) => console.log(`Sold booking ${made.id}`))
    .map((made) => `Booking ${made.id}`);
  return heading
    .zipWith(booking)
    .map(
      (pair) =>
        `${pair.getT1()}: ${pair.getT2().seats} seats for ${user}`,
    );
});
