var cinego = WebClient.create("http://cinego.test");

cinego.get()
    .uri("/catalogue")
    .retrieve()
    .bodyToFlux(Film.class)
    .collectList()
    .subscribe(
        films -> System.out.println(films.size() == 2000 ? "all" : "some"),
        error -> System.out.println("error"));
