var cinego = WebClient.create("http://cinego.test");

cinego.get()
    .uri("/ratings/ghost")
    .retrieve()
    .toEntity(String.class)
    .subscribe(
        reply -> System.out.println(reply.getStatusCode().value()),
        error -> System.out.println("error"));
