var cityCare = WebClient.create("http://citycare.test");

Mono<Void> audit(String action, String patient) {
  return cityCare.post().uri("/audit")
      .bodyValue(new AuditEntry(action, patient))
      .retrieve().bodyToMono(Void.class);
}

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

audit("checked", "Meera").then(bedsIn("icu")).subscribe();
