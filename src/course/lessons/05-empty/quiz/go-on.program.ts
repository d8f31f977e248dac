Mono.empty<string>()
  .flatMap((word) => Mono.just(`flatMap ${word}`))
  .doOnNext(console.log)
  .thenReturn("saved")
  .subscribe(console.log);
