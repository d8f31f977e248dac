const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/menu/board", () =>
  tiffinbox
    .get()
    .uri("/kitchen/menu")
    .retrieve()
    .bodyToFlux(String)
    .index((place, dish) => `${place + 1}. ${dish}`)
    .reduce((board, line) => `${board} | ${line}`)
    .defaultIfEmpty("Closed today"),
);
