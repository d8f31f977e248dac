// Fails with: A connect timeout does not limit
const factory = new SimpleClientHttpRequestFactory();
factory.setConnectTimeout(Duration.ofMillis(300));
const rest = new RestTemplate(factory);

app.get("/banner", async () => {
  try {
    const minutes = await rest.getForObject(
      "http://tiffinbox.test/kitchen/eta",
      Number,
    );
    return `Lunch in ${minutes} minutes`;
  } catch (error) {
    const isOutage =
      error instanceof ResourceAccessException ||
      error instanceof HttpServerErrorException;
    if (!isOutage) throw error;
    return "Lunch is on its way";
  }
});
