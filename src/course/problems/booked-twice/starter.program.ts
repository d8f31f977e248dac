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
  booking.subscribe((made) => console.log(`Sold booking ${made.id}`));

  const heading = booking.map((made) => `Booking ${made.id}`);
  const details = booking.map(
    (made) => `${made.seats} seats for ${made.user}`,
  );
  return Mono.zip(heading, details).map(
    (pair) => `${pair.getT1()}: ${pair.getT2()}`,
  );
});
