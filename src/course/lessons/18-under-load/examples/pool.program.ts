const pool = ConnectionProvider.builder("kitchen")
  .maxConnections(50)
  .build();
const http = HttpClient.create(pool);
const kitchen = WebClient.builder()
  .baseUrl("http://tiffinbox.test/kitchen")
  .clientConnector(new ReactorClientHttpConnector(http))
  .build();

app.get("/eta", () =>
  kitchen.get().uri("/eta").retrieve().bodyToMono(Number),
);
