const Ratings = HttpExchange("/ratings", {
  find: GetExchange("/{movie}", Rating, PathVariable("movie")),
});

const adapter = RestClientAdapter.create(
  RestClient.create("http://cinego.test"),
);
const ratings = HttpServiceProxyFactory.builderFor(adapter)
  .build()
  .createClient(Ratings);

console.log(await ratings.find("silent-orbit"));
try {
  await ratings.find("ghost");
} catch (error) {
  if (!(error instanceof RuntimeException)) throw error;
  console.log(error);
}
