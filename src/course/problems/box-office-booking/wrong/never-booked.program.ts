// Fails with: It has none
app.post("/cinema/tickets/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  const seats = request.requestParam("seats", Number);
  const user = request.requestHeader("X-User");
  const requestId = request.requestHeader("X-Request-Id");

  return ResponseEntity.created(
    URI.create("/cinema/tickets/2"),
  ).build();
});
