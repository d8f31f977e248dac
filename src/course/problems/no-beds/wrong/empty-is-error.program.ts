// Fails with: closed ward
const citycare = WebClient.create("http://citycare.test");

app.get("/desk/beds/{ward}", (request) =>
  citycare
    .get()
    .uri("/wards/{ward}/beds", request.pathVariable("ward"))
    .retrieve()
    .onStatus(
      (status) => status.isError(),
      (response) =>
        response
          .bodyToMono(String)
          .map(
            (body) =>
              new ResponseStatusException(HttpStatus.BAD_GATEWAY, body),
          ),
    )
    .bodyToMono(Beds)
    .switchIfEmpty(
      Mono.error(new ResponseStatusException(HttpStatus.BAD_GATEWAY)),
    )
    .filter((beds) => beds.free > 0)
    .map((beds) => `${beds.free} free`)
    .defaultIfEmpty("No beds"),
);
