var tiffinBox = WebClient.create("http://tiffinbox.test");

Mono<Integer> eta() {
  return tiffinBox.get().uri("/kitchen/eta")
      .retrieve().bodyToMono(Integer.class);
}

Mono<Integer> minutes = eta().cache(Duration.ofSeconds(1));

minutes.subscribe(value -> System.out.println("Asha: " + value));
minutes.subscribe(value -> System.out.println("Ravi: " + value));
Thread.sleep(500);
minutes.subscribe(value -> System.out.println("Lena: " + value));
Thread.sleep(1000);
minutes.subscribe(value -> System.out.println("Omar: " + value));
