var tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox.get()
    .uri("/kitchen/menu")
    .retrieve()
    .bodyToMono(new ParameterizedTypeReference<List<String>>() {})
    .flatMapIterable(dishes -> dishes)
    .subscribe(dish -> System.out.println("Dish: " + dish));
