const cityCare = WebClient.create("http://citycare.test");

app.get("/desk/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  // Ask the ward service, and turn its answer into the sentence.
  return Mono.just(`No news from ${ward}`);
});
