const rest = new RestTemplate();

app.get("/eta", () => {
  const url = "http://tiffinbox.test/kitchen/eta";
  return Mono.fromCallable(() =>
    rest.getForObject(url, Number),
  ).subscribeOn(Schedulers.boundedElastic());
});
