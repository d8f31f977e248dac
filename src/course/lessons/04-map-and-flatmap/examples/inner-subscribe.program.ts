const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

function audit(action: string, patient: string) {
  return cityCare
    .post()
    .uri("/audit")
    .bodyValue({ action, patient })
    .retrieve()
    .bodyToMono(Void);
}

app.get("/chart/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return patientOf(id)
    .doOnNext((patient) => audit("viewed", patient.name).subscribe())
    .map((patient) => `Viewing of ${patient.name} was audited`);
});
