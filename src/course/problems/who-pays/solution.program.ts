const cityCare = WebClient.create("http://citycare.test");

function insuranceOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}/insurance", id)
    .retrieve()
    .bodyToMono(Insurance);
}

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

app.get("/bill/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return insuranceOf(id)
    .map((insurance) => insurance.provider)
    .switchIfEmpty(patientOf(id).map((patient) => patient.name))
    .map((payer) => `Send the bill to ${payer}`);
});
