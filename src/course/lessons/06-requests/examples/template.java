var cinego = WebClient.create("http://cinego.test");

record Echo(String query) {}

cinego.get()
    .uri("/echo?q={words}", "You & Me+1")
    .retrieve()
    .bodyToMono(Echo.class)
    .subscribe(echo -> System.out.println(echo.query()));
