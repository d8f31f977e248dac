var cityCare = WebClient.create("http://citycare.test");

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

bedsIn("icu")
    .switchIfEmpty(bedsIn("general"))
    .switchIfEmpty(bedsIn("burns"))
    .subscribe();
