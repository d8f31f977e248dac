var cinego = WebClient.builder()
    .baseUrl("http://cinego.test")
    .filter((request, next) -> next.exchange(request)
        .doOnNext(response -> System.out.println(
            request.url() + " " + response.statusCode())))
    .build();

Flux.just("silent-orbit", "ghost")
    .concatMap(movie -> cinego.get()
        .uri("/ratings/{movie}", movie)
        .retrieve()
        .bodyToMono(Rating.class))
    .subscribe(
        rating -> System.out.println(rating.movie()),
        error -> System.out.println("Failed"));
