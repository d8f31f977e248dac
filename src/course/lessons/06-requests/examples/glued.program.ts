const cinego = WebClient.create("http://cinego.test");

const typed = "Kite&size=1";

cinego
  .get()
  .uri("/search?q=" + typed)
  .retrieve()
  .bodyToFlux(Film)
  .count()
  .subscribe((count) => console.log(`Films found: ${count}`));
