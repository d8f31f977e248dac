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
  .flatMap((patient) =>
    bedsIn(patient.ward).map(
      (beds) => `${beds.free} beds for ${patient.name}`,
    ),
  )
  .subscribe(console.log, (error) => console.log(error.getMessage()));
