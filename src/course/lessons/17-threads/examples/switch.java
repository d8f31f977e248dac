String show(String step) {
  System.out.println(step + ": " + Thread.currentThread().getName());
  return step;
}

Mono.fromCallable(() -> show("source"))
    .map(text -> text.toUpperCase())
    .publishOn(Schedulers.parallel())
    .map(text -> show("below publishOn"))
    .subscribeOn(Schedulers.boundedElastic())
    .subscribe();
