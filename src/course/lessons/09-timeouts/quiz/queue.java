var http = HttpClient.create(ConnectionProvider.create("one", 1))
    .responseTimeout(Duration.ofMillis(300));
var rating = WebClient.builder()
    .clientConnector(new ReactorClientHttpConnector(http))
    .build()
    .get()
    .uri("http://cinego.test/ratings/silent-orbit")
    .retrieve()
    .bodyToMono(Rating.class)
    .onErrorComplete();

Flux.merge(rating, rating, rating)
    .count()
    .subscribe(count -> System.out.println(count));
