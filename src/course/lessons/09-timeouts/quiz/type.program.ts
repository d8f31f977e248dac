const http = HttpClient.create().responseTimeout(
  Duration.ofMillis(300),
);

WebClient.builder()
  .clientConnector(new ReactorClientHttpConnector(http))
  .build()
  .get()
  .uri("http://cinego.test/ratings/slow-film")
  .retrieve()
  .bodyToMono(Rating)
  .map((rating) => rating.movie)
  .onErrorReturn(TimeoutException, "late")
  .onErrorReturn(ReadTimeoutException, "silent")
  .subscribe(
    (text) => console.log(text),
    () => console.log("error"),
  );
