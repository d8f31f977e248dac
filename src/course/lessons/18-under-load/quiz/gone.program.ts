const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

function admit(patient: string, ward: string) {
  return cityCare
    .post()
    .uri("/admissions")
    .bodyValue({ patient, ward })
    .retrieve()
    .bodyToMono(Admission);
}

function audit(action: string, patient: string) {
  return cityCare
    .post()
    .uri("/audit")
    .bodyValue({ action, patient })
    .retrieve()
    .bodyToMono(Void);
}

app.post("/admit", () => {
  return patientOf(1) // 70 ms
    .then(admit("Meera", "icu")) // 150 ms
    .then(audit("admitted", "Meera")); // 60 ms
});
