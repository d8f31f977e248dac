// Fails with: Status 500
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
  book(movie, user, seats).subscribe((made) =>
    console.log(`Sold booking ${made.id}`),
  );
  return Mono.just(`Booking 2: ${seats} seats for ${user}`);
});
