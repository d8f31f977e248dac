Flux.range(1, 5)
  .doOnRequest((count) => console.log(`asked for ${count}`))
  .subscribe(
    new (class extends BaseSubscriber<number> {
      hookOnSubscribe() {
        this.request(2);
      }

      hookOnNext(order: number) {
        console.log(`slip ${order}`);
      }
    })(),
  );
