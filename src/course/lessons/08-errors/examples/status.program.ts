const citycare = WebClient.create("http://citycare.test");

const answer = (status: HttpStatus) => (cause: Throwable) =>
  new ResponseStatusException(status, null, cause);

app.get("/desk/patient/{id}", (request) =>
  citycare
    .get()
    .uri("/patients/{id}", request.pathVariable("id"))
    .retrieve()
    .bodyToMono(Patient)
    .onErrorMap(
      WebClientResponseException.NotFound,
      answer(HttpStatus.NOT_FOUND),
    )
    .onErrorMap(WebClientException, answer(HttpStatus.BAD_GATEWAY)),
);
