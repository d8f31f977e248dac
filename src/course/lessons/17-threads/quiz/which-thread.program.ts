const cityCare = WebClient.create("http://citycare.test");

function bedsIn(ward: string) {
  return cityCare
    .get()
    .uri("/wards/{ward}/beds", ward)
    .retrieve()
    .bodyToMono(Beds);
}

bedsIn("icu")
  .subscribeOn(Schedulers.boundedElastic())
  .map(() => Thread.currentThread().getName())
  .subscribe((name) => console.log(name.split("-")[0]));
