const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

patientOf(1)
  .map((patient) => `${patient.name} needs ${patient.ward}`)
  .subscribe(console.log);
