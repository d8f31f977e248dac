const cineGo = WebClient.create("http://cinego.test");

function book(movie: string, user: string, seats: number) {
  return cineGo
    .post()
    .uri("/bookings")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
}

app.post("/book/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  book(movie, "asha", 2);
  return Mono.just("Booked");
});
