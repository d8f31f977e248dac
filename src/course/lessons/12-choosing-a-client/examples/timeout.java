var factory = new SimpleClientHttpRequestFactory();
factory.setConnectTimeout(Duration.ofMillis(300));
factory.setReadTimeout(Duration.ofSeconds(1));

var client = RestClient.builder()
    .baseUrl("http://cinego.test")
    .requestFactory(factory)
    .build();

try {
  client.get().uri("/ratings/slow-film").retrieve().body(Rating.class);
  System.out.println("It answered");
} catch (ResourceAccessException error) {
  System.out.println(error.getMessage());
}
