// Fails with: Farah (maternity)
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
  return Mono.just("Meera (icu)");
});
