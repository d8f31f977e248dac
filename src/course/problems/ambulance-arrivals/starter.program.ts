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

app.post("/arrivals/{ids}", (request) => {
  const ids = request.pathVariable("ids").split(",").map(Number);
  return Flux.fromIterable(ids)
    .concatMap((id) =>
      patientOf(id).flatMap((patient) =>
        admit(patient.name, patient.ward),
      ),
    )
    .map((admission) => `${admission.id}: ${admission.patient}`)
    .collectList();
});
