var cityCare = WebClient.create("http://citycare.test");

Mono<Patient> patientOf(int id) {
  return cityCare.get().uri("/patients/{id}", id)
      .retrieve().bodyToMono(Patient.class);
}

patientOf(1)
    .map(patient -> patient.name() + " needs " + patient.ward())
    .subscribe(System.out::println);
