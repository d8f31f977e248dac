const pool = ConnectionProvider.builder("kitchen")
  .maxConnections(10)
  .build();
const factory = new ReactorClientHttpRequestFactory(
  HttpClient.create(pool),
);
const kitchen = RestClient.builder().requestFactory(factory).build();

app.get(
  "/eta",
  async () =>
    await kitchen
      .get()
      .uri("http://tiffinbox.test/kitchen/eta")
      .retrieve()
      .body(Number),
);
