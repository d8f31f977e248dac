const citycare = WebClient.create("http://citycare.test");

const beds = (request: ServerRequest) =>
  citycare
    .get()
    .uri("/wards/{ward}/beds", request.pathVariable("ward"))
    .retrieve()
    .bodyToMono(Beds)
    .flatMap((found) =>
      ServerResponse.ok().bodyValue(`${found.free} free`),
    );

app.routes(
  RouterFunctions.route()
    .GET("/beds/{ward}", beds)
    .onError(WebClientException, () =>
      ServerResponse.status(502).bodyValue("No answer"),
    )
    .build(),
);
