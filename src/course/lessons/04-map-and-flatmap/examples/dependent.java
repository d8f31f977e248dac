var cityCare = WebClient.create("http://citycare.test");

Mono<Patient> patientOf(int id) {
  return cityCare.get().uri("/patients/{id}", id)
      .retrieve().bodyToMono(Patient.class);
}

Mono<Beds> bedsIn(String ward) {
  return cityCare.get().uri("/wards/{ward}/beds", ward)
      .retrieve().bodyToMono(Beds.class);
}

patientOf(1)
    .flatMap(patient -> bedsIn(patient.ward())
        .map(beds -> beds.free() + " beds for " + patient.name()))
    .subscribe(
        System.out::println,
        error -> System.out.println(error.getMessage()));
