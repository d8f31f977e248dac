const ratings = WebClient.create("http://cinego.test/ratings");

app.post("/cinema/review/{movie}", (request) =>
  ratings
    .post()
    .uri("/{movie}/reviews", request.pathVariable("movie"))
    .bodyValue({ user: "asha", stars: 5 })
    .retrieve()
    .toBodilessEntity()
    .map((reply) => `Review saved, status ${reply.getStatusCode()}`),
);
