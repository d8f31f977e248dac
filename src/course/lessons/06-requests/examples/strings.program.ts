const tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox
  .get()
  .uri("/kitchen/menu")
  .retrieve()
  .bodyToFlux(String)
  .subscribe((dish) => console.log(`Dish: ${dish}`));
