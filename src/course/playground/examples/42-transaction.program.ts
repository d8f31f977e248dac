const Seat = record("Seat", { id: Number, code: String });

const seats = reactiveRepository(Seat, { unique: ["code"] });
const transactions = TransactionalOperator.create();

// Both seats or neither. Take the transaction away, and A3 is kept.
function book(codes: string[]) {
  const saved = seats.saveAll(codes.map((code) => ({ code })));
  return transactions
    .transactional(saved)
    .then(Mono.just(`booked ${codes.join(" and ")}`))
    .onErrorReturn(DuplicateKeyException, "a seat is taken");
}

console.log(await book(["A1", "A2"]).block());
console.log(await book(["A3", "A2"]).block());
console.log(`${await seats.count().block()} seats in all`);
