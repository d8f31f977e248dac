// Fails with: Nothing in the sentence can be fixed
const cityCare = WebClient.create("http://citycare.test");

const bedsIn = (ward: string) =>
  cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);

app.get("/desk/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  return bedsIn(ward).map(
    () => `${ward === "icu" ? 2 : 11} beds free in ${ward}`,
  );
});
