const cinego = WebClient.create("http://cinego.test");

cinego
  .get()
  .uri("/catalogue")
  .retrieve()
  .bodyToMono(listOf(Film))
  .map((films) => films.length)
  .subscribe(
    (count) => console.log(`${count} films`),
    (error) => console.log(error.getMessage()),
  );
