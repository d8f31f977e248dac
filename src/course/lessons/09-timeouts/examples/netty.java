var http = HttpClient.create()
    .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 200)
    .responseTimeout(Duration.ofMillis(500));
var cinego = WebClient.builder()
    .baseUrl("http://cinego.test")
    .clientConnector(new ReactorClientHttpConnector(http))
    .build();

for (String path : List.of("/search", "/ratings/slow-film")) {
  cinego.get().uri(path).retrieve().toBodilessEntity().subscribe(
      reply -> System.out.println("Answered"),
      error -> System.out.println(error.getClass().getSimpleName()
          + ", caused by " + error.getCause().getClass().getSimpleName()));
}
