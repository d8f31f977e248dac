// Fails with: No thread waits
const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

app.get("/wristband/{id}", async (request) => {
  const id = request.pathVariable("id", Number);
  const patient = await patientOf(id).block();
  return `${patient.name} (${patient.ward})`;
});
