// Fails with: An answer within 70 ms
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
  let label = "unknown";
  patientOf(id).subscribe((patient) => {
    label = `${patient.name} (${patient.ward})`;
  });
  return Mono.delay(Duration.ofSeconds(2)).map(() => label);
});
