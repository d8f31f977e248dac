var http = HttpClient.create().responseTimeout(Duration.ofMillis(300));

WebClient.builder()
    .clientConnector(new ReactorClientHttpConnector(http))
    .build()
    .get()
    .uri("http://cinego.test/ratings/slow-film")
    .retrieve()
    .bodyToMono(Rating.class)
    .map(Rating::movie)
    .onErrorReturn(TimeoutException.class, "late")
    .onErrorReturn(ReadTimeoutException.class, "silent")
    .subscribe(
        text -> System.out.println(text),
        error -> System.out.println("error"));
