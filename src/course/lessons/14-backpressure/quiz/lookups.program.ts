const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

Flux.range(1, 50)
  .concatMap((floor) => bedsIn(`floor-${floor}`))
  .take(2)
  .subscribe();
