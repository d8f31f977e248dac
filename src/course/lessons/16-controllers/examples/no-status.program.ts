const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

app.get("/name/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return patientOf(id).map((patient) => patient.name);
});

app.exceptionHandler(WebClientException, () => "Sorry");
