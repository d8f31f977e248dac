const cineGo = WebClient.create("http://cinego.test");

let page = 0;

function nextPage() {
  return cineGo
    .get()
    .uri("/search?size=1&page={page}", ++page)
    .retrieve()
    .bodyToFlux(Film)
    .single();
}

Mono.defer(() => nextPage())
  .repeat(2)
  .subscribe((film) => console.log(film.title));
