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

const name = patientOf(2).map((patient) => patient.name);
const payer = insuranceOf(2).map((cover) => cover.provider);

Mono.zip(name, payer).subscribe(
  (pair) => console.log(`${pair.getT1()}: ${pair.getT2()}`),
  (error) => console.log(error.getMessage()),
  () => console.log("complete"),
);
