const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

Flux.just(1, 99, 2, 3) // There is no patient 99.
  .concatMap((id) => patientOf(id))
  .subscribe(
    (patient) => console.log(patient.name),
    (error) => console.log(error.getMessage()),
  );
