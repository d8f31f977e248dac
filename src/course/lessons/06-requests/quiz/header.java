var cinego = WebClient.builder()
    .baseUrl("http://cinego.test")
    .defaultHeader("Authorization", "Bearer cinego-token")
    .build();

Mono<String> ask(String token) {
  var request = cinego.get().uri("/account");
  if (token != null) request.header("Authorization", token);
  return request.retrieve()
      .toBodilessEntity()
      .map(reply -> "in")
      .onErrorReturn("out");
}

System.out.println(ask("Bearer expired").block());
System.out.println(ask(null).block());
