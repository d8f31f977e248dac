const cinego = WebClient.create("http://cinego.test");

app.get("/cinema/search", (request) => {
  const words = request.requestParam("words");
  const genre = request.requestParam("genre", String, "");

  // Ask CineGo. The genre is "" if the caller gave none.
  return Mono.just(`0 found for ${words} ${genre}`);
});
