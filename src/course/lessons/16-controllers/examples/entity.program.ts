const cityCare = WebClient.create("http://citycare.test");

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

app.post("/admit/{name}/{ward}", (request) => {
  const name = request.pathVariable("name");
  const ward = request.pathVariable("ward");
  return bedsIn(ward)
    .filter((beds) => beds.free > 0)
    .flatMap((beds) => admit(name, beds.ward))
    .map((made) =>
      ResponseEntity.created(URI.create(`/admissions/${made.id}`)).body(
        made,
      ),
    )
    .defaultIfEmpty(ResponseEntity.status(409).build());
});
