// Fails with: may hold a comma
const tiffinbox = WebClient.create("http://tiffinbox.test");

app.get("/menu/board", () =>
  tiffinbox
    .get()
    .uri("/kitchen/menu")
    .retrieve()
    .bodyToMono(String)
    .flatMapIterable((text) => text.replace(/[[\]"]/g, "").split(","))
    .index((place, dish) => `${place + 1}. ${dish}`)
    .reduce((board, line) => `${board} | ${line}`)
    .defaultIfEmpty("Closed today"),
);
