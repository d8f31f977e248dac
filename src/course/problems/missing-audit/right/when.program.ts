const cityCare = WebClient.create("http://citycare.test");

function insuranceOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}/insurance", id)
    .retrieve()
    .bodyToMono(Insurance);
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

app.post("/admit/{id}/{ward}", (request) => {
  const id = request.pathVariable("id", Number);
  const ward = request.pathVariable("ward");
  const payer = insuranceOf(id)
    .map((insurance) => insurance.provider)
    .defaultIfEmpty("the patient")
    .cache();
  const admitted = admit(`patient ${id}`, ward).flatMap((made) =>
    audit("admitted", made.patient),
  );
  return Mono.whenDelayError(payer, admitted)
    .then(payer)
    .map((name) => `Admitted to ${ward}, paid by ${name}`);
});
