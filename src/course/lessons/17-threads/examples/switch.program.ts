function show(step: string) {
  console.log(`${step}: ${Thread.currentThread().getName()}`);
  return step;
}

Mono.fromCallable(() => show("source"))
  .map((text) => text.toUpperCase())
  .publishOn(Schedulers.parallel())
  .map(() => show("below publishOn"))
  .subscribeOn(Schedulers.boundedElastic())
  .subscribe();
