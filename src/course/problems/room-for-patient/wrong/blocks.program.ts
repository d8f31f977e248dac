// Fails with: No thread waits
const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

app.get("/room/{id}", async (request) => {
  const id = request.pathVariable("id", Number);
  const patient = await patientOf(id).block();
  const beds = await bedsIn(patient.ward).block();
  return `${patient.name} needs ${patient.ward}: ${beds.free} beds free`;
});
