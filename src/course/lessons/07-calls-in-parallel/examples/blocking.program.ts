const query = (table: string) =>
  Mono.fromCallable(async () => {
    await Thread.sleep(200);
    return table;
  });

const both = Mono.zip(query("customers"), query("orders"));
console.log(await both.block());
