const Seats = record("Seats", { count: Number });
const rules = { count: Min(1) };

app.post("/seats", (request) => {
  const seats = request.body(Seats);
  return Mono.just(`Booked ${seats.count}`);
});
