var cinego = WebClient.builder()
    .baseUrl("http://cinego.test")
    .defaultHeader("Authorization", "Bearer cinego-token")
    .build();

cinego.get()
    .uri("/account")
    .header("X-Request-Id", "r-17")
    .retrieve()
    .bodyToMono(String.class)
    .subscribe(
        account -> System.out.println(account),
        error -> System.out.println(error.getMessage()));
