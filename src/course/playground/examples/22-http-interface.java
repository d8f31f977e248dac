@HttpExchange("/ratings")
interface Ratings {
  @GetExchange("/{movie}")
  Mono<Rating> find(@PathVariable String movie);

  @GetExchange
  Flux<Rating> all();
}

var adapter = WebClientAdapter.create(WebClient.create("http://cinego.test"));
Ratings ratings = HttpServiceProxyFactory.builderFor(adapter)
    .build()
    .createClient(Ratings.class);

Flux.merge(ratings.find("silent-orbit"), ratings.all().take(1))
    .subscribe(rating -> System.out.println(rating.movie()));
