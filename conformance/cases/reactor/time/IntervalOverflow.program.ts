const describe = (e: Throwable) => e.name + ": " + e.getMessage();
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

Flux.interval(Duration.ofMillis(100)).subscribe(new Manual(2));
