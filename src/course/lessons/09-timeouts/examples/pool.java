var pool = ConnectionProvider.builder("cinego")
    .maxConnections(2)
    .pendingAcquireMaxCount(3)
    .pendingAcquireTimeout(Duration.ofMillis(300))
    .build();
var cinego = WebClient.builder()
    .baseUrl("http://cinego.test")
    .clientConnector(new ReactorClientHttpConnector(HttpClient.create(pool)))
    .build();

var rating = cinego.get().uri("/ratings/silent-orbit")
    .retrieve().bodyToMono(Rating.class);

for (int call = 1; call <= 6; call++) {
  rating.subscribe(
      found -> System.out.println(found.movie()),
      error -> System.out.println(error.getMessage()));
}
