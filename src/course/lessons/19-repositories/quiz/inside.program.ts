const Seat = record("Seat", { id: Number, code: String });

const seats = reactiveRepository(Seat, { unique: ["code"] });
const transactions = TransactionalOperator.create();

function book(codes: string[]) {
  const saved = Flux.fromIterable(codes)
    .concatMap((code) => seats.save({ code }))
    .then()
    .onErrorComplete();
  return transactions.transactional(saved);
}

await seats.save({ code: "A2" }).block();
await book(["A1", "A2"]).onErrorComplete().block();
console.log("taken: " + (await seats.count().block()));
