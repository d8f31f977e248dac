@HttpExchange("/ratings")
interface Ratings {
  @GetExchange("/{movie}")
  Rating find(@PathVariable String movie);
}

var adapter = RestClientAdapter.create(
    RestClient.create("http://cinego.test"));
Ratings ratings = HttpServiceProxyFactory.builderFor(adapter)
    .build()
    .createClient(Ratings.class);

System.out.println(ratings.find("silent-orbit"));
try {
  ratings.find("ghost");
} catch (RuntimeException error) {
  System.out.println(error);
}
