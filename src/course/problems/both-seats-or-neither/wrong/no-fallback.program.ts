// Fails with: Status 409
const Seat = record("Seat", { id: Number, code: String });

const seats = reactiveRepository(Seat, { unique: ["code"] });
const transactions = TransactionalOperator.create();

function book(codes: string[]) {
  const booked = Flux.fromIterable(codes)
    .concatMap((code) => seats.save({ code }))
    .then(Mono.just(ResponseEntity.ok("booked")));
  return transactions.transactional(booked);
}

app.post("/seats/{codes}", (request) =>
  book(request.pathVariable("codes").split("-")),
);
