var cityCare = WebClient.create("http://citycare.test");

Mono<Patient> patientOf(int id) {
  return cityCare.get().uri("/patients/{id}", id)
      .retrieve().bodyToMono(Patient.class);
}

Mono<Insurance> insuranceOf(int id) {
  return cityCare.get().uri("/patients/{id}/insurance", id)
      .retrieve().bodyToMono(Insurance.class);
}

Mono<String> name = patientOf(2).map(Patient::name);
Mono<String> payer = insuranceOf(2).map(cover -> cover.provider());

Mono.zip(name, payer).subscribe(
    pair -> System.out.println(pair.getT1() + ": " + pair.getT2()),
    error -> System.out.println(error.getMessage()),
    () -> System.out.println("complete"));
