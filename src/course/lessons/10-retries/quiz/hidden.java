var tiffinbox = WebClient.create("http://tiffinbox.test");

tiffinbox.get()
    .uri("/kitchen/menu")
    .retrieve()
    .toBodilessEntity()
    .map(reply -> "menu")
    .onErrorReturn("closed")
    .retry(2)
    .subscribe(text -> System.out.println(text));
