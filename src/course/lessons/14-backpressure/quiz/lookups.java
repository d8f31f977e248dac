var cityCare = WebClient.create("http://citycare.test");

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

Flux.range(1, 50)
    .concatMap(floor -> bedsIn("floor-" + floor))
    .take(2)
    .subscribe();
