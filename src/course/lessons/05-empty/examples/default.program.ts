const cityCare = WebClient.create("http://citycare.test");

function insuranceOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}/insurance", id)
    .retrieve()
    .bodyToMono(Insurance);
}

app.get("/policy/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return insuranceOf(id)
    .map((cover) => `Policy ${cover.policy}`)
    .defaultIfEmpty("No policy");
});
