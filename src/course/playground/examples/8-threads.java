Mono<String> query(String table) {
  return Mono.fromCallable(() -> {
        Thread.sleep(100);
        return table + " on " + Thread.currentThread().getName();
      })
      // Remove this call, and one thread does both queries in turn.
      .subscribeOn(Schedulers.boundedElastic());
}

var both = Mono.zip(query("orders"), query("points")).block();
System.out.println(both.getT1());
System.out.println(both.getT2());
