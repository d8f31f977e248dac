const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

function insuranceOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}/insurance", id)
    .retrieve()
    .bodyToMono(Insurance);
}

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

function admit(patient: string, ward: string) {
  return cityCare
    .post()
    .uri("/admissions")
    .bodyValue({ patient, ward })
    .retrieve()
    .bodyToMono(Admission);
}

app.post("/admit/{id}", (request) => {
  const id = request.pathVariable("id", Number);
  return patientOf(id).map((patient) => `${patient.name} is waiting`);
});
