interface Ratings {
  @GetExchange("/ratings/ghost")
  Rating ghost();
}

var adapter = WebClientAdapter.create(
    WebClient.create("http://cinego.test"));
Ratings ratings = HttpServiceProxyFactory.builderFor(adapter)
    .build().createClient(Ratings.class);

try {
  ratings.ghost();
  System.out.println("no error");
} catch (RuntimeException error) {
  System.out.println(
      error instanceof RestClientException ? "rest" : "other");
}
