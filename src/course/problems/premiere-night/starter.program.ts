const cinego = WebClient.create("http://cinego.test");

app.post("/cinema/checkout/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  const seats = request.requestParam("seats", Number);
  const user = request.requestHeader("X-User");
  const orderId = request.requestHeader("X-Order-Id");

  const booking = cinego
    .post()
    .uri("/bookings")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking);
  const votes = cinego
    .get()
    .uri("/ratings/{movie}", movie)
    .retrieve()
    .bodyToMono(Rating)
    .map((rating) => `${rating.votes}`);
  const next = cinego
    .get()
    .uri("/ratings")
    .retrieve()
    .bodyToMono(listOf(Rating))
    .map((ratings) => ratings[0].movie);

  return booking.map((made) => `Booking ${made.id}.`);
});
