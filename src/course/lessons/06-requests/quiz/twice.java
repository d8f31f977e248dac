var cinego = WebClient.create("http://cinego.test");

record Echo(String query) {}

cinego.get()
    .uri("/echo?city={city}", "New%20Delhi")
    .retrieve()
    .bodyToMono(Echo.class)
    .subscribe(echo -> System.out.println(echo.query()));
