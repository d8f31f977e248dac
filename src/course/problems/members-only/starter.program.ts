const cineGo = WebClient.create("http://cinego.test");

function book(movie: string, user: string, seats: number) {
  return cineGo
    .post()
    .uri("/bookings")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
}

app.get("/prices", () => "200 a seat");

app.post("/book/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  return book(movie, "asha", 1).map((made) => `Booked ${made.movie}`);
});

app.filter((exchange, chain) => {
  return chain.filter(exchange);
});
