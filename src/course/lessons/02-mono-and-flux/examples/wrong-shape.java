var cineGo = WebClient.create("http://cinego.test");

cineGo.get().uri("/ratings")
    .retrieve()
    .bodyToMono(Rating.class)
    .subscribe(
        rating -> System.out.println(rating.movie()),
        error -> System.out.println(error.getClass().getSimpleName()));
