var cityCare = WebClient.create("http://citycare.test");

Mono<Patient> patientOf(int id) {
  return cityCare.get().uri("/patients/{id}", id)
      .retrieve().bodyToMono(Patient.class);
}

Flux.just(1, 99, 2, 3) // There is no patient 99.
    .concatMap(id -> patientOf(id))
    .subscribe(
        patient -> System.out.println(patient.name()),
        error -> System.out.println(error.getMessage()));
