const Ratings = HttpExchange("/ratings", {
  find: GetExchange("/{movie}", monoOf(Rating), PathVariable("movie")),
  all: GetExchange("", fluxOf(Rating)),
});

const adapter = WebClientAdapter.create(
  WebClient.create("http://cinego.test"),
);
const ratings = HttpServiceProxyFactory.builderFor(adapter)
  .build()
  .createClient(Ratings);

Flux.merge(
  ratings.find("silent-orbit"),
  ratings.all().take(1),
).subscribe((rating) => console.log(rating.movie));
