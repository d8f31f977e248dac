// Fails with: Your endpoint sent 2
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

app.get("/room/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  const patient = patientOf(id);
  return Mono.zip(
    patient,
    patient.flatMap((found) => bedsIn(found.ward)),
  ).map(
    (pair) =>
      `${pair.getT1().name} needs ${pair.getT2().ward}: ${pair.getT2().free} beds free`,
  );
});
