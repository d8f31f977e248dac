Mono<String> query(String table) {
  return Mono.fromCallable(() -> {
    Thread.sleep(200);
    return table;
  });
}

var both = Mono.zip(query("customers"), query("orders"));
System.out.println(both.block());
