const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

app.get("/patients/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return patientOf(id);
});

app.exceptionHandler(Exception, (error) =>
  ResponseEntity.status(500).body(error.getMessage()),
);
