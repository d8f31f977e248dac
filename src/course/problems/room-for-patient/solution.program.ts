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
  return patientOf(id).flatMap((patient) =>
    bedsIn(patient.ward).map(
      (beds) =>
        `${patient.name} needs ${patient.ward}: ${beds.free} beds free`,
    ),
  );
});
