const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

bedsIn("icu")
  .switchIfEmpty(bedsIn("general"))
  .switchIfEmpty(bedsIn("burns"))
  .subscribe();
