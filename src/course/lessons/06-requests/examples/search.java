var cinego = WebClient.create("http://cinego.test");

cinego.get()
    .uri(uri -> uri.path("/search")
        .queryParam("q", "{words}")
        .queryParam("genre", "drama")
        .queryParam("size", 2)
        .build("golden kite"))
    .retrieve()
    .toEntityList(Film.class)
    .subscribe(page -> {
      String total = page.getHeaders().getFirst("X-Total-Count");
      System.out.println(page.getBody().size() + " of " + total + " films");
    });
