var cinego = WebClient.create("http://cinego.test");

String typed = "Kite&size=1";

cinego.get()
    .uri("/search?q=" + typed)
    .retrieve()
    .bodyToFlux(Film.class)
    .count()
    .subscribe(count -> System.out.println("Films found: " + count));
