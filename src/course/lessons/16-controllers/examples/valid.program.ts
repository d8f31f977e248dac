const Arrival = record("Arrival", { name: String, ward: String });
const rules = { name: NotBlank(), ward: NotBlank() };

const cityCare = WebClient.create("http://citycare.test");

function admit(patient: string, ward: string) {
  return cityCare
    .post()
    .uri("/admissions")
    .bodyValue({ patient, ward })
    .retrieve()
    .bodyToMono(Admission);
}

app.post("/arrivals", { status: HttpStatus.CREATED }, (request) => {
  const arrival = Valid(request.body(Arrival), rules);
  return admit(arrival.name, arrival.ward);
});
