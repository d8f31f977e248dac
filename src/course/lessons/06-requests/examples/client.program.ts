const cinego = WebClient.builder()
  .baseUrl("http://cinego.test")
  .defaultHeader("Authorization", "Bearer cinego-token")
  .build();

cinego
  .get()
  .uri("/account")
  .header("X-Request-Id", "r-17")
  .retrieve()
  .bodyToMono(String)
  .subscribe(
    (account) => console.log(account),
    (error) => console.log(error.getMessage()),
  );
