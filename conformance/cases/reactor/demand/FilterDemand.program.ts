const describe = (e: Throwable) => e.name + ": " + e.getMessage();
const amount = (n: number) => (n === Infinity ? "unbounded" : "" + n);
const numbers = (count: number) =>
  Flux.range(1, count)
    .hide()
    .doOnRequest((n) => console.log("request " + amount(n)))
    .hide();
class Manual extends BaseSubscriber<unknown> {
  initial: number;
  constructor(initial: number) {
    super();
    this.initial = initial;
  }
  hookOnSubscribe(subscription: unknown) {
    if (this.initial > 0) this.request(this.initial);
  }
  hookOnNext(value: unknown) {
    console.log("next " + value);
  }
  hookOnError(e: Throwable) {
    console.log("error " + describe(e));
  }
  hookOnComplete() {
    console.log("complete");
  }
}

numbers(10)
  .filter((v) => v % 3 === 0)
  .subscribe(new Manual(2));
