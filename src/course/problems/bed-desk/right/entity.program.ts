const cityCare = WebClient.create("http://citycare.test");

app.get("/desk/{ward}", (request) =>
  cityCare
    .get()
    .uri("/wards/{ward}/beds", request.pathVariable("ward"))
    .retrieve()
    .toEntity(Beds)
    .map((entity) => entity.getBody())
    .flatMap((beds) =>
      Mono.just(`${beds.free} beds free in ${beds.ward}`),
    )
    .timeout(Duration.ofSeconds(2)),
);

console.log((await curl("/desk/icu")).body);
