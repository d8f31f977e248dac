var tiffinBox = WebClient.create("http://tiffinbox.test");

Mono<Integer> eta() {
  return tiffinBox.get().uri("/kitchen/eta")
      .retrieve().bodyToMono(Integer.class);
}

Mono<Integer> cachedEta() {
  return eta().cache(Duration.ofMinutes(1));
}

System.out.println(cachedEta().block());
System.out.println(cachedEta().block());
