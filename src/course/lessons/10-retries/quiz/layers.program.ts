const cinego = WebClient.create("http://cinego.test");

const call = cinego
  .get()
  .uri("/status/503")
  .retrieve()
  .toBodilessEntity()
  .retry(2);

call.retry(3).onErrorComplete().subscribe();
