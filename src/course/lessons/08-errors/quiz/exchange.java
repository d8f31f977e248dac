var citycare = WebClient.create("http://citycare.test");

citycare.get()
    .uri("/patients/9")
    .exchangeToMono(response -> response.bodyToMono(String.class))
    .map(body -> "found")
    .defaultIfEmpty("empty")
    .onErrorReturn("error")
    .subscribe(text -> System.out.println(text));
