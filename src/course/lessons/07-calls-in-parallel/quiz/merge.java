var cinego = WebClient.create("http://cinego.test");

Mono<String> title(String movie) {
  return cinego.get().uri("/ratings/{movie}", movie)
      .retrieve().bodyToMono(Rating.class).map(Rating::movie);
}

Flux.merge(title("monsoon-express"), title("ghost"))
    .onErrorReturn("Unknown")
    .subscribe(line -> System.out.println(line));
