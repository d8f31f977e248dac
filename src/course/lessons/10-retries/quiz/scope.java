var tiffinbox = WebClient.create("http://tiffinbox.test");

Mono<String> ask(String path) {
  return tiffinbox.get().uri(path).retrieve().bodyToMono(String.class);
}

ask("/users/1")
    .flatMap(customer -> ask("/kitchen/menu"))
    .retry(2)
    .subscribe();
