var cineGo = WebClient.create("http://cinego.test");

var page = new AtomicInteger();

Mono<Film> nextPage() {
  return cineGo.get()
      .uri("/search?size=1&page={page}", page.incrementAndGet())
      .retrieve().bodyToFlux(Film.class)
      .single();
}

Mono.defer(() -> nextPage())
    .repeat(2)
    .subscribe(film -> System.out.println(film.title()));
