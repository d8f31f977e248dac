const Ratings = HttpExchange("", {
  ghost: GetExchange("/ratings/ghost", Rating),
});

const adapter = WebClientAdapter.create(
  WebClient.create("http://cinego.test"),
);
const ratings = HttpServiceProxyFactory.builderFor(adapter)
  .build()
  .createClient(Ratings);

try {
  await ratings.ghost();
  console.log("no error");
} catch (error) {
  if (!(error instanceof RuntimeException)) throw error;
  console.log(error instanceof RestClientException ? "rest" : "other");
}
