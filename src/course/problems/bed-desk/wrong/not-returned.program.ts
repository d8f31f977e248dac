// Fails with: gave Spring nothing to send
const cityCare = WebClient.create("http://citycare.test");

const bedsIn = (ward: string) =>
  cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);

app.get("/desk/{ward}", (request) => {
  bedsIn(request.pathVariable("ward"))
    .map((beds) => `${beds.free} beds free in ${beds.ward}`)
    .subscribe();
  return Mono.empty();
});
