var cityCare = WebClient.create("http://citycare.test");

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

for (String ward : List.of("icu", "general", "burns")) {
  Beds beds = bedsIn(ward).block();
  System.out.println(beds.ward() + ": " + beds.free());
}
System.out.println("main is free");
