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

  const logged = booking.doOnNext((made) =>
    console.log(`Sold booking ${made.id}`),
  );
  const heading = booking.map((made) => `Booking ${made.id}`);
  const details = booking.map(
    (made) => `${made.seats} seats for ${made.user}`,
  );

  // First log it, then put the two parts of the ticket together.
  return logged
    .then(heading)
    .flatMap((first) => details.map((rest) => `${first}: ${rest}`));
});
