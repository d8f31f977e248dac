// Fails with: your own app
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
    .header("X-Request-Id", requestId)
    .bodyValue({ movie, user, seats })
    .retrieve()
    .toBodilessEntity()
    .map((reply) =>
      ResponseEntity.created(
        URI.create(reply.getHeaders().getFirst("Location")!),
      ).build(),
    );
});
