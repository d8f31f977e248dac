var tiffinbox = WebClient.create("http://tiffinbox.test");

Mono<String> ask(String path) {
  return tiffinbox.get().uri(path).retrieve().bodyToMono(String.class)
      .timeout(Duration.ofMillis(400));
}

ask("/users/1")
    .then(ask("/users/1/orders"))
    .thenReturn("both")
    .onErrorReturn("late")
    .elapsed()
    .subscribe(timed ->
        System.out.println(timed.getT2() + " at " + timed.getT1() + " ms"));
