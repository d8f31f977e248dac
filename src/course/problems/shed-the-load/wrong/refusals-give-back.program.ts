// Fails with: A refused request had no place
const cityCare = WebClient.create("http://citycare.test");
let underWay = 0;

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

function bedsIfRoom(ward: string) {
  return Mono.defer(() => {
    if (underWay === 10) {
      return Mono.error(
        new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE),
      );
    }
    underWay++;
    return bedsIn(ward);
  });
}

app.get("/free/{ward}", (request) => {
  const ward = request.pathVariable("ward");
  return bedsIfRoom(ward)
    .doFinally(() => underWay--)
    .map((beds) => `${beds.free} free`);
});
