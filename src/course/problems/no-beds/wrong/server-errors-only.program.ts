// Fails with: 400 or more
const citycare = WebClient.create("http://citycare.test");

app.get("/desk/beds/{ward}", (request) =>
  citycare
    .get()
    .uri("/wards/{ward}/beds", request.pathVariable("ward"))
    .retrieve()
    .onStatus(
      (status) => status.is5xxServerError(),
      (response) =>
        response
          .bodyToMono(String)
          .defaultIfEmpty("No details")
          .map(
            (body) =>
              new ResponseStatusException(HttpStatus.BAD_GATEWAY, body),
          ),
    )
    .bodyToMono(Beds)
    .filter((beds) => beds.free > 0)
    .map((beds) => `${beds.free} free`)
    .defaultIfEmpty("No beds"),
);
