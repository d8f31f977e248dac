// Fails with: Farah needs maternity: 5 beds free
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
  return Mono.zip(patientOf(id), bedsIn("icu")).map(
    (pair) =>
      `${pair.getT1().name} needs ${pair.getT1().ward}: ${pair.getT2().free} beds free`,
  );
});
