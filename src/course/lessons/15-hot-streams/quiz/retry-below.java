var tiffinBox = WebClient.create("http://tiffinbox.test");

Mono<Integer> eta() {
  return tiffinBox.get().uri("/kitchen/eta")
      .retrieve().bodyToMono(Integer.class);
}

eta()
    .cache()
    .retry(2)
    .subscribe(
        System.out::println,
        error -> System.out.println(error.getMessage()));
