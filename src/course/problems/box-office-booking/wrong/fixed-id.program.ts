// Fails with: then `r-1`
const cinego = WebClient.create("http://cinego.test");

app.post("/cinema/tickets/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  const seats = request.requestParam("seats", Number);
  const user = request.requestHeader("X-User");
  const requestId = request.requestHeader("X-Request-Id");

  return cinego
    .post()
    .uri("/bookings")
    .header("X-Client", "box-office")
    .header("X-Request-Id", "r-1")
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking)
    .map((booking) => URI.create(`/cinema/tickets/${booking.id}`))
    .map((ticket) => ResponseEntity.created(ticket).build());
});
