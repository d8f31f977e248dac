const cityCare = WebClient.create("http://citycare.test");

app.get("/desk/{ward}", (request) =>
  cityCare
    .get()
    .uri("/wards/{ward}/beds", request.pathVariable("ward"))
    .retrieve()
    .bodyToMono(Beds)
    .map((beds) => `${beds.free} beds free in ${beds.ward}`),
);
