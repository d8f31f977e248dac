const tiffinBox = WebClient.create("http://tiffinbox.test");

app.get("/eta", () =>
  tiffinBox.get().uri("/kitchen/eta").retrieve().bodyToMono(Number),
);
