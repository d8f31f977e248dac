const cinego = WebClient.create("http://cinego.test");

app.post("/cinema/tickets/{movie}", (request) => {
  const movie = request.pathVariable("movie");
  const seats = request.requestParam("seats", Number);
  const user = request.requestHeader("X-User");
  const requestId = request.requestHeader("X-Request-Id");

  // Book the seats with CineGo.
  return Mono.just(ResponseEntity.ok().build());
});
