const pool = ConnectionProvider.builder("cinego")
  .maxConnections(2)
  .pendingAcquireMaxCount(3)
  .pendingAcquireTimeout(Duration.ofMillis(300))
  .build();
const cinego = WebClient.builder()
  .baseUrl("http://cinego.test")
  .clientConnector(
    new ReactorClientHttpConnector(HttpClient.create(pool)),
  )
  .build();

const rating = cinego
  .get()
  .uri("/ratings/silent-orbit")
  .retrieve()
  .bodyToMono(Rating);

for (let call = 1; call <= 6; call++) {
  rating.subscribe(
    (found) => console.log(found.movie),
    (error) => console.log(error.getMessage()),
  );
}
