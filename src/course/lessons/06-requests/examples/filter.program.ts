const cinego = WebClient.builder()
  .baseUrl("http://cinego.test")
  .filter((request, next) =>
    next
      .exchange(request)
      .doOnNext((response) =>
        console.log(`${request.url()} ${response.statusCode()}`),
      ),
  )
  .build();

Flux.just("silent-orbit", "ghost")
  .concatMap((movie) =>
    cinego
      .get()
      .uri("/ratings/{movie}", movie)
      .retrieve()
      .bodyToMono(Rating),
  )
  .subscribe(
    (rating) => console.log(rating.movie),
    () => console.log("Failed"),
  );
