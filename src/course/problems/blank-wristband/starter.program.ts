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
  let label = "unknown";
  patientOf(id).subscribe((patient) => {
    label = `${patient.name} (${patient.ward})`;
  });

  await Thread.sleep(100); // Give the service time to answer.
  return Mono.just(label);
});
