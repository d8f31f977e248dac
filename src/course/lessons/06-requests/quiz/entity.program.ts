const cinego = WebClient.create("http://cinego.test");

cinego
  .get()
  .uri("/ratings/ghost")
  .retrieve()
  .toEntity(String)
  .subscribe(
    (reply) => console.log(reply.getStatusCode().value()),
    () => console.log("error"),
  );
