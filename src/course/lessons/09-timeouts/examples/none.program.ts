const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/ticket/{id}", (request) =>
  cinego
    .get()
    .uri("/bookings/{id}", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Booking),
);
