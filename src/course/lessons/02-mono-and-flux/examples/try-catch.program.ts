const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

try {
  patientOf(99).subscribe((patient) => console.log(patient.name));
  console.log("No exception");
} catch {
  console.log("Caught it");
}
