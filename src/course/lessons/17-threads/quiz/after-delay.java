var cityCare = WebClient.create("http://citycare.test");

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

Mono.delay(Duration.ofMillis(10))
    .map(tick -> bedsIn("icu").block())
    .subscribe(
        beds -> System.out.println(beds.free()),
        error -> System.out.println(error.getClass().getSimpleName()));
