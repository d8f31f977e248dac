const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/menu/board", () =>
  tiffinbox
    .get()
    .uri("/kitchen/menu")
    .retrieve()
    .bodyToMono(listOf(String))
    .flatMapIterable((dishes) => dishes)
    .index((place, dish) => `${place + 1}. ${dish}`)
    .reduce((board, line) => `${board} | ${line}`)
    .defaultIfEmpty("Closed today"),
);
