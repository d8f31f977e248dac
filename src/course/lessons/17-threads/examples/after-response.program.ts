const cityCare = WebClient.create("http://citycare.test");
const legacy = new RestTemplate();

function patientOf(id: number) {
  return cityCare
    .get()
    .uri("/patients/{id}", id)
    .retrieve()
    .bodyToMono(Patient);
}

async function bedsFor(patient: Patient) {
  const url = "http://citycare.test/wards/{ward}/beds";
  const beds = await legacy.getForObject(url, Beds, patient.ward);
  return `${beds.free} free, on ${Thread.currentThread().getName()}`;
}

app.get("/admit", () =>
  patientOf(1).map(bedsFor).subscribeOn(Schedulers.boundedElastic()),
);
