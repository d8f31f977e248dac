// Fails with: your own 404
const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/ticket/{id}", (request) =>
  cinego
    .get()
    .uri("/bookings/{id}", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Booking)
    .onErrorMap(
      WebClientResponseException.NotFound,
      (cause) =>
        new ResponseStatusException(HttpStatus.NOT_FOUND, null, cause),
    )
    .onErrorMap(
      (cause) =>
        new ResponseStatusException(
          HttpStatus.BAD_GATEWAY,
          null,
          cause,
        ),
    )
    .map((booking) => `${booking.seats} seats for ${booking.user}`),
);
