const cinego = WebClient.create("http://cinego.test");

const boxOffice = cinego
  .mutate()
  .defaultHeader("X-Client", "box-office")
  .build();

app.post("/cinema/tickets/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  const seats = request.requestParam("seats", Number);
  const user = request.requestHeader("X-User");
  const requestId = request.requestHeader("X-Request-Id");

  return boxOffice
    .post()
    .uri("/bookings")
    .header("X-Request-Id", requestId)
    .bodyValue({ movie, user, seats })
    .retrieve()
    .bodyToMono(Booking)
    .map((booking) => URI.create(`/cinema/tickets/${booking.id}`))
    .map((ticket) => ResponseEntity.created(ticket).build());
});
