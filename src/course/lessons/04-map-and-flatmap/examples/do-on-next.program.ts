const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

function audit(action: string, patient: string) {
  return cityCare
    .post()
    .uri("/audit")
    .bodyValue({ action, patient })
    .retrieve()
    .bodyToMono(Void);
}

patientOf(1)
  .doOnNext((patient) => audit("viewed", patient.name))
  .subscribe((patient) => console.log(patient.name));
