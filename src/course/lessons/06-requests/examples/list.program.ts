const tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox
  .get()
  .uri("/kitchen/menu")
  .retrieve()
  .bodyToMono(listOf(String))
  .flatMapIterable((dishes) => dishes)
  .subscribe((dish) => console.log(`Dish: ${dish}`));
