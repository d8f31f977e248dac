const factory = new SimpleClientHttpRequestFactory();
factory.setConnectTimeout(Duration.ofMillis(300));
factory.setReadTimeout(Duration.ofSeconds(1));

const client = RestClient.builder()
  .baseUrl("http://cinego.test")
  .requestFactory(factory)
  .build();

try {
  await client.get().uri("/ratings/slow-film").retrieve().body(Rating);
  console.log("It answered");
} catch (error) {
  if (!(error instanceof ResourceAccessException)) throw error;
  console.log(error.getMessage());
}
