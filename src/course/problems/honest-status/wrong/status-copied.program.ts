// Fails with: not the caller's fault
const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/ticket/{id}", (request) =>
  cinego
    .get()
    .uri("/bookings/{id}", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Booking)
    .onErrorMap(
      WebClientResponseException,
      (cause) => new ResponseStatusException(cause.getStatusCode()),
    )
    .onErrorMap(
      (error) => !(error instanceof ResponseStatusException),
      (cause) =>
        new ResponseStatusException(
          HttpStatus.BAD_GATEWAY,
          null,
          cause,
        ),
    )
    .map((booking) => `${booking.seats} seats for ${booking.user}`),
);
