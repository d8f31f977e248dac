var cinego = WebClient.create("http://cinego.test");

var call = cinego.get()
    .uri("/status/503")
    .retrieve()
    .toBodilessEntity()
    .retry(2);

call.retry(3).onErrorComplete().subscribe();
