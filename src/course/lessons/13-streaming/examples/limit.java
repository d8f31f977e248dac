var cinego = WebClient.create("http://cinego.test");

cinego.get()
    .uri("/catalogue")
    .retrieve()
    .bodyToMono(new ParameterizedTypeReference<List<Film>>() {})
    .map(films -> films.size())
    .subscribe(
        count -> System.out.println(count + " films"),
        error -> System.out.println(error.getMessage()));
