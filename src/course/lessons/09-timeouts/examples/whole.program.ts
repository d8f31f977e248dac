const cinego = WebClient.create("http://cinego.test");

cinego
  .get()
  .uri("/ratings/slow-film")
  .retrieve()
  .bodyToMono(String)
  .timeout(Duration.ofMillis(500))
  .subscribe(
    (rating) => console.log(rating),
    (error) => console.log(error.getMessage()),
  );
