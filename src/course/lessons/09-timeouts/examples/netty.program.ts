const http = HttpClient.create()
  .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 200)
  .responseTimeout(Duration.ofMillis(500));
const cinego = WebClient.builder()
  .baseUrl("http://cinego.test")
  .clientConnector(new ReactorClientHttpConnector(http))
  .build();

for (const path of ["/search", "/ratings/slow-film"]) {
  cinego
    .get()
    .uri(path)
    .retrieve()
    .toBodilessEntity()
    .subscribe(
      () => console.log("Answered"),
      (error) =>
        console.log(
          `${error.name}, caused by ${error.getCause()?.name}`,
        ),
    );
}
