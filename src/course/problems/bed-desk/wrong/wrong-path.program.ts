// Fails with: No endpoint of yours took this request
const cityCare = WebClient.create("http://citycare.test");

const bedsIn = (ward: string) =>
  cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);

app.get("/beds/{ward}", (request) =>
  bedsIn(request.pathVariable("ward")).map(
    (beds) => `${beds.free} beds free in ${beds.ward}`,
  ),
);
