// Fails with: Status 500
const citycare = WebClient.create("http://citycare.test");

app.get("/desk/beds/{ward}", (request) =>
  citycare
    .get()
    .uri("/wards/{ward}/beds", request.pathVariable("ward"))
    .retrieve()
    .bodyToMono(Beds)
    .filter((beds) => beds.free > 0)
    .map((beds) => `${beds.free} free`)
    .defaultIfEmpty("No beds"),
);
