var cinego = WebClient.create("http://cinego.test");

cinego.get()
    .uri("/ratings/slow-film")
    .retrieve()
    .bodyToMono(String.class)
    .timeout(Duration.ofMillis(500))
    .subscribe(
        rating -> System.out.println(rating),
        error -> System.out.println(error.getMessage()));
