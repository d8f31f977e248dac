var tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox.get()
    .uri("/kitchen/menu")
    .retrieve()
    .bodyToFlux(String.class)
    .subscribe(dish -> System.out.println("Dish: " + dish));
