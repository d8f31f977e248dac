const cityCare = WebClient.create("http://citycare.test");

function insuranceOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}/insurance", id)
    .retrieve()
    .bodyToMono(Insurance);
}

app.get("/cover/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return insuranceOf(id).onErrorMap(
    () => new ResponseStatusException(HttpStatus.NOT_FOUND),
  );
});
