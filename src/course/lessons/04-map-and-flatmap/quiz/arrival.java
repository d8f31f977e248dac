Mono<String> cook(String dish, int minutes) {
  return Mono.just(dish).delayElement(Duration.ofMinutes(minutes));
}

Flux.just("rice", "tea", "dal")
    .flatMap(dish -> cook(dish, dish.equals("tea") ? 2 : 20))
    .take(1)
    .subscribe(System.out::println);
