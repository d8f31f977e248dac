const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

Mono.delay(Duration.ofMillis(10))
  .map(async () => await bedsIn("icu").block())
  .subscribe(
    (beds) => console.log(beds.free),
    (error) => console.log(error.name),
  );
