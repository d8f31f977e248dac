var cityCare = WebClient.create("http://citycare.test");

Mono<Void> audit(String action, String patient) {
  return cityCare.post().uri("/audit")
      .bodyValue(new AuditEntry(action, patient))
      .retrieve().bodyToMono(Void.class);
}

Mono<Patient> patientOf(int id) {
  return cityCare.get().uri("/patients/{id}", id)
      .retrieve().bodyToMono(Patient.class);
}

audit("opened", "Meera")
    .then(patientOf(1))
    .subscribe(patient -> System.out.println(patient.name()));
