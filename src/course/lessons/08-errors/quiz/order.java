var citycare = WebClient.create("http://citycare.test");

citycare.get()
    .uri("/patients/9")
    .retrieve()
    .bodyToMono(String.class)
    .onErrorMap(error -> new IllegalStateException("lookup", error))
    .onErrorReturn(WebClientResponseException.NotFound.class, "missing")
    .onErrorReturn("broken")
    .subscribe(
        text -> System.out.println(text),
        error -> System.out.println("error"));
