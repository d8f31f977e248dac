const cityCare = WebClient.create("http://citycare.test");

function cover(request: ServerRequest) {
  return cityCare
    .get()
    .uri("/patients/{id}/insurance", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Insurance)
    .flatMap((found) => ServerResponse.ok().bodyValue(found))
    .switchIfEmpty(ServerResponse.notFound().build());
}

app.routes(RouterFunctions.route().GET("/cover/{id}", cover).build());
