var cityCare = WebClient.create("http://citycare.test");

Mono<Insurance> insuranceOf(int id) {
  return cityCare.get().uri("/patients/{id}/insurance", id)
      .retrieve().bodyToMono(Insurance.class);
}

Mono<Void> audit(String action, String patient) {
  return cityCare.post().uri("/audit")
      .bodyValue(new AuditEntry(action, patient))
      .retrieve().bodyToMono(Void.class);
}

insuranceOf(1)
    .flatMap(cover -> audit("claimed", cover.policy()))
    .switchIfEmpty(Mono.error(new IllegalStateException("Not insured")))
    .thenReturn("Claim made")
    .subscribe(
        System.out::println,
        error -> System.out.println(error.getMessage()));
