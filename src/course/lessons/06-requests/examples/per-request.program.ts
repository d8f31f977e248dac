app.get("/cinema/booking/{id}", (request) =>
  WebClient.create("http://cinego.test")
    .get()
    .uri("/bookings/{id}", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Booking),
);
