function cook(dish: string, minutes: number) {
  return Mono.just(dish).delayElement(Duration.ofMinutes(minutes));
}

Flux.just("rice", "tea", "dal")
  .flatMap((dish) => cook(dish, dish === "tea" ? 2 : 20))
  .take(1)
  .subscribe(console.log);
