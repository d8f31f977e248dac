const tiffinBox = RestClient.create("http://tiffinbox.test");

const waitingTime = Async(async () => {
  const minutes = await tiffinBox
    .get()
    .uri("/kitchen/eta")
    .retrieve()
    .body(Number);
  return `Lunch in ${minutes} minutes`;
});

app.get("/wait", () => waitingTime());

app.get("/health", () => "UP");
