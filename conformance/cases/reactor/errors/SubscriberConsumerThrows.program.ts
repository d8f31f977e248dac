const describe = (e: Throwable) => e.name + ": " + e.getMessage();

Flux.range(1, 3)
  .hide()
  .doOnCancel(() => console.log("cancelled"))
  .subscribe(
    (v) => {
      console.log("got " + v);
      if (v === 2) throw new IllegalStateException("in consumer");
    },
    (e) => console.log("error " + describe(e)),
    () => console.log("complete"),
  );
console.log("after subscribe");
