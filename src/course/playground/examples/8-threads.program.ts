const query = (table: string) =>
  Mono.fromCallable(async () => {
    await Thread.sleep(100);
    return `${table} on ${Thread.currentThread().getName()}`;
  })
    // Remove this call, and one thread does both queries in turn.
    .subscribeOn(Schedulers.boundedElastic());

const both = await Mono.zip(query("orders"), query("points")).block();
console.log(both.getT1());
console.log(both.getT2());
