function checked(seats: number) {
  if (seats < 1) throw new IllegalArgumentException("Too few seats");
  return seats;
}

app.get("/seats/{count}", (request) => {
  const count = request.pathVariable("count", Number);
  return Mono.just(checked(count))
    .map((seats) => `Holding ${seats} seats`)
    .onErrorReturn("Please choose a seat");
});
