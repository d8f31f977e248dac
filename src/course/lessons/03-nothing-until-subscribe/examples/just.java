var issued = new AtomicInteger();

String nextTicket() {
  return "ticket " + issued.incrementAndGet();
}

Mono<String> eager = Mono.just(nextTicket());
Mono<String> lazy = Mono.fromSupplier(() -> nextTicket());

lazy.subscribe(ticket -> System.out.println("lazy: " + ticket));
lazy.subscribe(ticket -> System.out.println("lazy: " + ticket));
eager.subscribe(ticket -> System.out.println("eager: " + ticket));
eager.subscribe(ticket -> System.out.println("eager: " + ticket));
