// Fails with: Each subscription sends the request again
const cityCare = WebClient.create("http://citycare.test");

const bedsIn = (ward: string) =>
  cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);

app.get("/desk/{ward}", (request) => {
  const beds = bedsIn(request.pathVariable("ward"));
  beds.subscribe((value) => console.log(value));
  return beds.map(({ free, ward }) => `${free} beds free in ${ward}`);
});
