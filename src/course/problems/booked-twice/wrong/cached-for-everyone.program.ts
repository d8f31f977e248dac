// Fails with: A cache that outlives the request
const cineGo = WebClient.create("http://cinego.test");

function book(movie: string, user: string, seats: number) {
  return cineGo
    .post()
    .uri("/bookings")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
}

let booking: Mono<Booking>;

app.post("/tickets/{movie}/{user}/{seats}", (request) => {
  const movie = request.pathVariable("movie");
  const user = request.pathVariable("user");
  const seats = request.pathVariable("seats", Number);
  booking ??= book(movie, user, seats).cache();
  return booking
    .doOnNext((made) => console.log(`Sold booking ${made.id}`))
    .map((made) => `Booking ${made.id}: ${seats} seats for ${user}`);
});
