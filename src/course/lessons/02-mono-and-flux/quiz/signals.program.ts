Flux.just(1, 2, 3)
  .map((table) => {
    if (table === 2) throw new IllegalStateException("taken");
    return table;
  })
  .subscribe(
    (table) => console.log(table),
    (error) => console.log("error"),
    () => console.log("complete"),
  );
