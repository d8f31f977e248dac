var cityCare = WebClient.create("http://citycare.test");

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

bedsIn("icu")
    .subscribeOn(Schedulers.boundedElastic())
    .map(beds -> Thread.currentThread().getName())
    .subscribe(name -> System.out.println(name.split("-")[0]));
