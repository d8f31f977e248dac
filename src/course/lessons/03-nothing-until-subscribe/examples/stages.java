var cineGo = WebClient.create("http://cinego.test");

Mono<Rating> ratingOf(String movie) {
  return cineGo.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class);
}

Mono<Rating> rating = ratingOf("monsoon-express")
    .doOnSubscribe(subscription -> System.out.println("subscribed"))
    .doOnNext(value -> System.out.println("value arrived"));
System.out.println("assembled");

Thread.sleep(500);
System.out.println("half a second later");
rating.subscribe();
