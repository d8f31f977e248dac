const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

app.get("/wristband/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return Mono.create((sink) => {
    patientOf(id).subscribe(
      (patient) => sink.success(`${patient.name} (${patient.ward})`),
      (error) => sink.error(error),
    );
  });
});
