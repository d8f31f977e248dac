var cityCare = WebClient.create("http://citycare.test");

Mono<Patient> patientOf(int id) {
  return cityCare.get().uri("/patients/{id}", id)
      .retrieve().bodyToMono(Patient.class);
}

Mono<Void> audit(String action, String patient) {
  return cityCare.post().uri("/audit")
      .bodyValue(new AuditEntry(action, patient))
      .retrieve().bodyToMono(Void.class);
}

patientOf(1)
    .doOnNext(patient -> audit("viewed", patient.name()))
    .subscribe(patient -> System.out.println(patient.name()));
