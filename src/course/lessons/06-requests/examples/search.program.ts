const cinego = WebClient.create("http://cinego.test");

cinego
  .get()
  .uri((uri) =>
    uri
      .path("/search")
      .queryParam("q", "{words}")
      .queryParam("genre", "drama")
      .queryParam("size", 2)
      .build("golden kite"),
  )
  .retrieve()
  .toEntityList(Film)
  .subscribe((page) => {
    const total = page.getHeaders().getFirst("X-Total-Count");
    console.log(`${page.getBody()!.length} of ${total} films`);
  });
