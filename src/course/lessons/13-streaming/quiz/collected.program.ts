const cinego = WebClient.create("http://cinego.test");

cinego
  .get()
  .uri("/catalogue")
  .retrieve()
  .bodyToFlux(Film)
  .collectList()
  .subscribe(
    (films) => console.log(films.length === 2000 ? "all" : "some"),
    () => console.log("error"),
  );
