function clientWith(name: string, connections: number) {
  const pool = ConnectionProvider.builder(name)
    .maxConnections(connections)
    .pendingAcquireMaxCount(100)
    .build();
  return WebClient.builder()
    .baseUrl("http://cinego.test")
    .clientConnector(
      new ReactorClientHttpConnector(HttpClient.create(pool)),
    )
    .build();
}

const background = clientWith("background", 3);
const tickets = clientWith("tickets", 1);

app.post("/cinema/refresh", () => {
  Flux.range(0, 9)
    .flatMap((page) =>
      background
        .get()
        .uri("/search?size=1&page={page}", page)
        .retrieve()
        .toBodilessEntity(),
    )
    .subscribe();
  return "Started";
});

app.get("/cinema/ticket/{id}", (request) =>
  tickets
    .get()
    .uri("/bookings/{id}", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Booking)
    .map((booking) => `${booking.seats} seats for ${booking.user}`),
);
