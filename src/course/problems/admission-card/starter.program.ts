const citycare = WebClient.create("http://citycare.test");

const bedsIn = (ward: string) =>
  citycare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);

const card = (patient: Patient, cover: Insurance, beds: Beds) =>
  `${patient.name}, insured by ${cover.provider}. ` +
  `Free beds in ${beds.ward}: ${beds.free}`;

app.get("/desk/card/{id}", (request) => {
  const ask = (path: string) =>
    citycare.get().uri(path, request.pathVariable("id")).retrieve();
  const patient = ask("/patients/{id}").bodyToMono(Patient);
  const insurance = ask("/patients/{id}/insurance").bodyToMono(
    Insurance,
  );

  return patient.flatMap((person) =>
    insurance.flatMap((cover) =>
      bedsIn(person.ward).map((beds) => card(person, cover, beds)),
    ),
  );
});
