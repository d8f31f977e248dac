const cityCare = WebClient.create("http://citycare.test");

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

patientOf(1)
  .map(async (patient) => await bedsIn(patient.ward).block())
  .subscribe(
    (beds) => console.log(beds.free),
    (error) => console.log(error.getMessage()),
  );
