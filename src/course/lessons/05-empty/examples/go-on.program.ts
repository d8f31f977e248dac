const cityCare = WebClient.create("http://citycare.test");

function audit(action: string, patient: string) {
  return cityCare
    .post()
    .uri("/audit")
    .bodyValue({ action, patient })
    .retrieve()
    .bodyToMono(Void);
}

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

audit("opened", "Meera")
  .then(patientOf(1))
  .subscribe((patient) => console.log(patient.name));
