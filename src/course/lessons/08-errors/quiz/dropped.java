var citycare = WebClient.create("http://citycare.test");

citycare.get()
    .uri("/patients/1")
    .retrieve()
    .onStatus(HttpStatusCode::is5xxServerError, response ->
        Mono.error(new IllegalStateException("down")))
    .bodyToMono(String.class)
    .onErrorReturn(IllegalStateException.class, "status")
    .onErrorReturn(WebClientResponseException.class, "response")
    .onErrorReturn(WebClientRequestException.class, "request")
    .subscribe(text -> System.out.println(text));
